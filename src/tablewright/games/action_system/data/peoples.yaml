- {id: english, name: English, lists: &today [generic, modern], homes: [Baltimore, Glasgow, Perth, Halifax],
   given: [Alice, Dale, Frances, Gordon, Joyce, Martin, Nell, Russell, Tess, Warren],
   family: [Ashby, Calloway, Drummond, Finch, Harker, Lomax, Pruitt, Rudd, Sayer, Tolliver]}
- {id: spanish, name: Spanish, lists: *today, homes: [Veracruz, Cádiz, Valparaíso, Cartagena],
   given: [Adela, Beatriz, Ciro, Elías, Inés, Mateo, Nuria, Ramiro, Sol, Tomás],
   family: [Arriaga, Bustos, Cordero, Duarte, Lozano, Montes, Quiroga, Salcedo, Urrutia, Valdés]}
- {id: french, name: French, lists: *today, homes: [Marseille, Dakar, Montréal, Liège],
   given: [Aïcha, Bastien, Colette, Didier, Élise, Idriss, Luc, Margot, Odile, Yann],
   family: [Aubert, Carrel, Diallo, Faure, Garnier, Lemaire, Ndiaye, Perrin, Roche, Tessier]}
- {id: polish, name: Polish, lists: *today, homes: [Gdańsk, Łódź, Kraków],
   given: [Agata, Borys, Danuta, Filip, Halina, Jacek, Marta, Olek],
   family: [Baran, Dudek, Kowal, Mazur, Nowak, Sikora, Wilk, Zając]}
- {id: japanese, name: Japanese, lists: *today, homes: [Kobe, Sapporo, Yokohama],
   given: [Aiko, Daichi, Emi, Haruto, Kaori, Ren, Shun, Yuna],
   family: [Endo, Fujita, Hirano, Kondo, Morita, Ogawa, Sakai, Ueda]}
- {id: hindi, name: Hindi, lists: *today, homes: [Delhi, Jaipur, Lucknow],
   given: [Anil, Devika, Farhan, Kavita, Meera, Nikhil, Rohan, Sunita],
   family: [Bhatia, Chauhan, Joshi, Malik, Rawat, Saxena, Tandon, Verma]}
- {id: lowland, name: Lowland, lists: [fantasy], homes: [The river towns, The salt marshes, The king's road],
   given: [Aldith, Bertram, Cecily, Edric, Godwin, Hawise, Maud, Osric, Piers, Sibyl],
   family: [Ashdown, Blackmere, Crowe, Fenwick, Harrow, Marl, of the Ford, Rooke, Thatcher, Wyke]}
- {id: northern, name: Northern, lists: [fantasy], homes: [The fjords, The high passes, The pine country],
   given: [Asta, Brand, Eirik, Gudrun, Halvard, Ingrid, Ketil, Runa, Sigrun, Ulf],
   family: [Ashbough, Coldwater, Elkhorn, Greycloak, Halfhand, Longstride, Rimeholt, the Quiet, the Red, Whaleroad]}
- {id: standard, name: Standard, lists: [science-fiction], homes: [Ceres docks, Tharsis, The Jovian moons, Luna],
   given: [Anouk, Bex, Corin, Dao, Esme, Ilya, Juno, Kwame, Noor, Teo],
   family: [Adeyemi, Brandt, Castellan, Ibarra, Kessler, Marchetti, Okonkwo, Quill, Tanaka, Zhou]}
- {id: rim-cant, name: Rim Cant, lists: [science-fiction], homes: [The ice haulers, Farside Station, The scrap belt],
   given: [Ash, Brix, Dace, Ione, Kit, Marlo, Oru, Pell, Sable, Vesk],
   family: [Coldlock, Deckborn, Ferrous, Halyard, Longburn, Ninefold, Ringside, Spindle, Tether, Vane]}
