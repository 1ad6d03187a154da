# Athapascan and Eskimo-Aleut are families with no branches, and count as one each. Plain misspellings are mended.

- {id: berber, name: Berber, family: Afro-Asiatic,
   languages: [Shluh, Tamazight, Riffian, Kabyle, Shawia, Tuareg, Guanche]}
- {id: chadic, name: Chadic, family: Afro-Asiatic, languages: [Hausa]}
- {id: cushitic, name: Cushitic, family: Afro-Asiatic, languages: [Somali, Galla, Sidamo, Beja, Afar, Saho]}
- {id: egyptian, name: Egyptian, family: Afro-Asiatic, languages: [Coptic, Egyptian, Hieroglyphics]}
- {id: semitic, name: Semitic, family: Afro-Asiatic, languages: [Arabic, Maltese, Hebrew, Amharic, Tigrinya, Tigre,
   Aramaic, Gurage, Harari, Geez, Syriac, Akkadian, Phoenician, Punic, Ugaritic, Nabatean]}

- {id: japonic, name: Japonic, family: Altaic, languages: [Japanese, Ryukyuan]}
- {id: korean, name: Korean, family: Altaic, languages: [Korean]}
- {id: mongolian, name: Mongolian, family: Altaic, languages: [Buryat, Kalmyk, Mongolian]}
- {id: tungusic, name: Tungusic, family: Altaic, languages: [Evenki, Lamut, Manchu, Nanai, Sibo]}
- {id: turkic, name: Turkic, family: Altaic, languages: [Azeri, Balkar, Bashkir, Chuvash, Kazakh, Kirghiz, Nogai, Salar,
   Shor, Tatar, Turkish, Turkmen, Uigur, Uzbek]}

- {id: athapascan, name: Athapascan, family: Athapascan, languages: [Apache, Navajo]}

- {id: mon-khmer, name: Mon-Khmer, family: Austro-Asiatic,
   languages: [Khmer, Mon, Palaung, Wa, Bahnar, Sedang, Khasi, Nicobarese, So, Nancowry, Sengoi, Temiar]}
- {id: munda, name: Munda, family: Austro-Asiatic, languages: [Santali, Mundari, Ho, Savara, Korku]}
- {id: viet-muong, name: Viet-Muong, family: Austro-Asiatic, languages: [Vietnamese, Muong]}

- {id: central-dravidian, name: Central Dravidian, family: Dravidian, languages: [Brahui, Gondi, Kurukh, Kui, Elamite]}
- {id: southern-dravidian, name: Southern Dravidian, family: Dravidian,
   languages: [Telugu, Tamil, Kannada, Malayalam, Tulu]}

- {id: eskimo-aleut, name: Eskimo-Aleut, family: Eskimo-Aleut, languages: [Aleut, Inuit]}

- {id: gestures, name: Gestures, family: Gestures, languages: [Deaf Sign Language, Hand & Arm Signals]}

- {id: anatolian, name: Anatolian, family: Indo-European, languages: [Hittite, Lycian, Lydian, Luwian, Palaic]}
- {id: armenian, name: Armenian, family: Indo-European, languages: [Armenian, Lomavren]}
- {id: baltic, name: Baltic, family: Indo-European, languages: [Latvian, Lithuanian, Prussian]}
- {id: celtic, name: Celtic, family: Indo-European,
   languages: [Breton, Cornish, Cumbrian, Galatian, Gaulish, Irish Gaelic, Manx, Scottish Gaelic, Pictish, Welsh]}
- {id: germanic, name: Germanic, family: Indo-European, languages: [Afrikaans, Anglo Saxon, Dutch, English, Flemish,
   Frankish, Frisian, German, Gothic, Lombardo, Old English, Old Norse, Norwegian, Scots, Swedish, Vandal, Visigoth,
   Yiddish]}
- {id: hellenic, name: Hellenic, family: Indo-European,
   languages: [Byzantine Greek, Classical Greek, Modern Greek, Koine, Mycenaean]}
- {id: illyric, name: Illyric, family: Indo-European, languages: [Albanian]}
- {id: indic, name: Indic, family: Indo-European, languages: [Ardhamagadhi, Assamese, Bengali, Gujerati, Hindi,
   Kashmiri, Konkani, Maldivian, Marathi, Nepali, Oriya, Pali, Punjabi, Romany, Sanskrit, Sindhi, Sinhalese, Urdu]}
- {id: international, name: International, family: Indo-European,
   languages: [Esperanto, Ido, Intal, Interglossa, Interlingua, Novial, Romanova, Unish, Volapük]}
- {id: iranian, name: Iranian, family: Indo-European,
   languages: [Avestan, Baluchi, Farsi, Kurdish, Ossetian, Pashto, Persian, Tadzhik]}
- {id: romance, name: Romance, family: Indo-European, languages: [Corsican, Dalmatian, French, Italian, Italo-Dalmatian,
   Latin, Oscan, Portuguese, Romanian, Sabine, Sardinian, Spanish, Umbrian]}
- {id: slavic, name: Slavic, family: Indo-European, languages: [Bosnian, Bulgarian, Byelorussian, Czech, Kashubian,
   Knaanic, Macedonian, Old Church Slavic, Polabian, Polish, Romano-Serbian, Russian, Serbo-Croatian, Slovak, Slovene,
   Sorbian, Ukrainian]}

- {id: formosan, name: Formosan, family: Malayo-Polynesian, languages: [Amis, Atayal, Paiwan, Tsou]}
- {id: melanesian, name: Melanesian, family: Malayo-Polynesian, languages: [Fijian, Motu, Yabim]}
- {id: micronesian, name: Micronesian, family: Malayo-Polynesian,
   languages: [Chamorro, Gilbertese, Marshallese, Nauruan, Palau, Ponapean, Trukese, Yapese]}
- {id: polynesian, name: Polynesian, family: Malayo-Polynesian,
   languages: [Hawaiian, Maori, Marquesan, Niuean, Rapa Nui, Rarotongan, Samoan, Tahitian, Tongan, Tuamotu, Uvea]}
- {id: western-malayo, name: Western Malayo, family: Malayo-Polynesian, languages: [Achinese, Balinese, Batak, Bikol,
   Buginese, Cham, Igorot, Ilocano, Jarai, Javanese, Madurese, Malagasy, Malay/Indonesian, Maranao, Pampangan,
   Pangasinan, Rhade, Sundanese, Tagalog, Visayan]}

- {id: adamawan, name: Adamawan, family: Niger-Congo, languages: [Mbum]}
- {id: bantu, name: Bantu, family: Niger-Congo, languages: [Ambo, Bemba, Bubi, Bulu, Chagga, Chiga, Chokwe, Duala, Fang,
   Ganda, Gisu, Hehe, Herero, Kamba, Kikuyu, Kongo, Lingala, Lozi, Luba, Lunda, Lwena, Makonde, Makua, Matebele, Mbundu,
   Mongo, Nkole, Nyamwezi, Nyanja, Nyoro, Pedi, Ruanda, Rundi, Shona, Sotho, Sukuma, Swahili, Swazi, Thonga, Tonga,
   Toro, Tswana, Tumbuka, Venda, Xhosa, Yao, Yaundé, Zulu]}
- {id: eastern-niger-congo, name: Eastern Niger-Congo, family: Niger-Congo, languages: [Banda, Gbaya, Sango, Zande]}
- {id: efik, name: Efik, family: Niger-Congo, languages: [Efik, Ibibio, Tiv]}
- {id: ijo, name: Ijo, family: Niger-Congo, languages: [Ijo]}
- {id: kwa, name: Kwa, family: Niger-Congo, languages: [Adangme, Agni, Baule, Bassa, Ibo, Edo, Ewe, Fanti, Fon, Ga,
   Grebo, Idoma, Kru, Nupe, Twi, Urhobo, Yoruba]}
- {id: mande, name: Mande, family: Niger-Congo,
   languages: [Bambara, Dyula, Kpelle, Loma, Malinke, Mende, Soninke, Susu, Vai]}
- {id: voltaic, name: Voltaic, family: Niger-Congo, languages: [Bariba, Dagomba, Gurma, Kabre, Mossi, Senufo]}
- {id: west-atlantic, name: West Atlantic, family: Niger-Congo,
   languages: [Balante, Dyola, Fulani, Gola, Kissi, Serer, Temne, Wolof]}

- {id: sinitic, name: Sinitic, family: Sino-Tibetan, languages: [Cantonese, Dungan, Fukienese, Gan, Hakka, Huizhou,
   Jinyu, Mandarin, Min, Min Bei, Min Dong, Min Nan, Min Zhong, Pu-Xian, Wu, Xiang, Yue]}
- {id: southern-sino-tibetan, name: Southern Sino-Tibetan, family: Sino-Tibetan, languages: [Miao, She, Yao]}
- {id: tai, name: Tai, family: Sino-Tibetan,
   languages: [Be, Chuang, Kam-Sui, Lao, Li, Nung, Puyi, Shan, Thai, Tung, Zhuang]}
- {id: tibeto-burman, name: Tibeto-Burman, family: Sino-Tibetan, languages: [Bodo, Burmese, Chin, Garo, Jonkha, Kachin,
   Karen, Lahu, Lepcha, Lisu, Lushei, Manipuri, Meithei, Mizo, Moso, Murmi, Newari, Tibetan, Yi]}
