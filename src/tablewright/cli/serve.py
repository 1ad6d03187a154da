"""`tablewright serve`."""

from pathlib import Path
from typing import Annotated

from typer import Option

PORT = 8420

Data = Annotated[Path | None, Option(help="Where campaigns are kept, in place of your user data folder.")]
Database = Annotated[str | None, Option(help="A database URL, in place of the file in the data folder.")]


def serve(
    host: Annotated[str | None, Option(help="The address to listen on, in place of this computer alone.")] = None,
    port: Annotated[int, Option(min=0, max=65535)] = PORT,
    data: Data = None,
    database: Database = None,
    lan: Annotated[bool, Option("--lan", help="Let other devices on your network join.")] = False,
    no_browser: Annotated[bool, Option("--no-browser", help="Do not open the table in a browser.")] = False,
    public_url: Annotated[
        str | None,
        Option(
            help="The address of a TLS proxy in front of the table, such as https://table.example.org. "
            "Links use it, pages answer to its name, and cookies become Secure."
        ),
    ] = None,
) -> None:
    """Run the table."""
    from tablewright.table.premises import Premises
    from tablewright.web import addresses, serving

    public = addresses.public_origin(public_url) if public_url else None
    address = host or (serving.EVERY_INTERFACE if lan else "127.0.0.1")
    with Premises(data, database).hosting() as campaigns:
        serving.serve(campaigns, address, port, open_browser=not no_browser, public_url=public)
