"""Imported places. Every name and position here is invented."""

import json
from pathlib import Path

import osmium
import pytest
from osmium.osm.mutable import Node, Relation, Way
from typer.testing import CliRunner

from agents.nosh import importing
from agents.nosh.cravings import craving_for
from agents.nosh.importing import import_places
from agents.nosh.places import Point
from agents.nosh.stored import StoredPlaces, live_files
from app import Database, DeclarationError
from app.cli import cli
from tests.agents.test_nosh import ring
from tests.chatting import on_both_databases

CSV = """name,lat,lon,cuisine,address,opening_hours
Blue Eel,38.7101,-9.1401,sushi;japanese,Rua das Gaivotas 4,24/7
Kettle Moon,38.7103,-9.1402,japanese,Rua das Gaivotas 90,24/7
Poke Shed,38.7105,-9.1403,,,noon till late
"""
AREAS = """name,lat,lon,type,city,aliases
Vila Nova de Cerejal,38.71,-9.14,suburb,Portamar,the Orchard
Santa Brígida - Alta,38.72,-9.15,suburb,Portamar,
Santa Brígida - Baixa,38.725,-9.15,suburb,Portamar,
Ribeirinha,38.73,-9.13,suburb,Portamar,
Ribeirinha,40.2,-8.4,suburb,Valdoura,
Portamar,38.715,-9.14,city,,
Valdoura,40.21,-8.41,town,,
"""
EEL = {"amenity": "restaurant", "name": "Blue Eel", "cuisine": "sushi"}
CORNERS = [(-9.141, 38.709), (-9.139, 38.709), (-9.139, 38.711)]


async def load(office, content, name="places.csv", **options):
    if content is not None:
        Path(name).write_bytes(content.encode())  # noqa: ASYNC240
    return await import_places(office.engine.store.engine, Path(name), **options)


async def source(office):
    database = Database(office.engine.store.engine)
    return StoredPlaces(database, [file.id for file in await live_files(database)])


async def near(office, craving=None, metres=450):
    return await (await source(office)).near(
        Point(lat=38.71, lon=-9.14), metres, craving_for(craving)
    )


@on_both_databases
async def test_a_call_on_imported_places(office):
    await load(office, AREAS, "areas.csv")
    report = await load(office, CSV)
    assert report[0] == "Imported places.csv (places: 3, areas: 0)." and "unknown: 1." in report[1]
    chat = await ring(office, "Sushi in Vila Nova de Cerejal")
    assert "invented" not in chat.greeting.said and "OpenStreetMap" not in chat.greeting.said
    assert chat.last.said == "Sushi around Vila Nova de Cerejal, Portamar. Is that right?"
    said = (await chat.say("yes")).said
    assert "First, Blue Eel. Second, Kettle Moon. Not all of them are listed under sushi." in said
    assert [(p.name, p.time_zone) for p in await near(office, "poke", 6000)] == [
        ("Poke Shed", "Europe/Lisbon")
    ]


@on_both_databases
async def test_areas_as_callers_say_them(office):
    await load(office, AREAS, "areas.csv")
    await load(office, CSV)
    places, cerejal = await source(office), ["Vila Nova de Cerejal, Portamar"]
    for text, names in {
        "cerejal": cerejal,
        "the sereyal district": cerejal,
        "bila noba de serejal": cerejal,
        "the orchard": cerejal,
        "Portamar, Cerejal": cerejal,
        "Cerejal, Valdoura": [],
        "santa brigida": ["Santa Brígida - Alta, Portamar", "Santa Brígida - Baixa, Portamar"],
        "Ribeirinha": ["Ribeirinha, Portamar", "Ribeirinha, Valdoura"],
        "ribeirina in Valdoura": ["Ribeirinha, Valdoura"],
        "88 Gaivotas street": ["88 Rua das Gaivotas"],
        "the Born": [],
        "%' OR 1=1 --": [],
    }.items():
        assert [area.in_full.name for area in await places.find_areas(text, None)] == names, text
    [last_time] = await places.find_areas("Ribeirinha", Point(lat=40.2, lon=-8.4))
    [house] = await places.find_areas("Rua das Gaivotas 88", None)
    assert (last_time.city, house.lat, house.exact) == ("Valdoura", 38.7103, True)


async def test_a_name_that_fits_two_places_is_asked_about(office):
    await load(office, AREAS)
    chat = await ring(office, "Pizza in Ribeirinha")
    assert chat.last.said.startswith("That name fits more than one place. First, Ribeirinha, Port")
    said = (await chat.say("the one in Valdoura")).said
    assert said == "Pizza around Ribeirinha, Valdoura. Is that right?"
    for words in ("Cerejal.", "Cerejal in Portamar", "um, Vila Nova de Cerejal, please"):
        assert (await ring(office, words)).last.said.startswith("Vila Nova de Cerejal, Portamar.")


async def test_a_known_name_inside_a_longer_one_is_not_taken_for_it(office):
    await load(office, "name,lat,lon\nHorts Vells del Poblenou,41.41,2.21\n", only_areas=True)
    await load(office, "name,lat,lon\nTin Cup,41.385,2.183\nTin Pot,41.401,2.202\n", "more.csv")
    chat = await ring(office, "what about Horts Vells del Poblenou")
    assert chat.last.said.startswith("Horts Vells del Poblenou.")
    assert (await chat.say("try the born")).said.startswith("The Born, Barcelona.")


@on_both_databases
async def test_an_import_is_repeatable_and_all_or_nothing(office, monkeypatch):
    monkeypatch.setattr(importing, "_BATCH", 2)

    async def names():
        return sorted(row.name for row in await office.rows("select name from places"))

    for name in ("places.csv", "places.csv", "copy.csv"):
        await load(office, CSV, name)
    with pytest.raises(DeclarationError, match=r"copy\.csv:5: `lat` is 'north'"):
        await load(office, CSV.replace("Eel", "Cod") + "Bad,north,1\n", "copy.csv")
    assert await names() == ["Blue Eel", "Kettle Moon", "Poke Shed"]
    await load(office, "name,lat,lon\nOther,1,1\n", "other.csv")
    await load(office, "\n".join(CSV.splitlines()[:2]), "copy.csv")
    assert await names() == ["Blue Eel", "Other"]
    await load(office, "name,lat,lon\nOnly,1,1\n", "only.csv", replace=True)
    assert await names() == ["Only"]


async def test_a_list_as_a_spreadsheet_saves_it(office):
    await load(office, CSV)
    clean = await near(office)
    saved = (
        "\ufeffOur places;;\r\n\r\nNombre;Latitude;LNG;Cuisine;Street address;Hours;;\r\n"
        'Blue Eel;38,7101;-9,1401;"sushi;japanese";Rua das Gaivotas 4;24/7\r\n;;;\r\n'
        " Kettle Moon ;38,7103 N;9,1402° W;Japanese;Rua das Gaivotas 90;24/7;;\r\n"
        "Poke Shed;38,7105;-9,1403;;;noon till late\r\n"
    )
    await load(office, saved)
    assert await near(office) == clean


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("name,lat\nA,1\n", "f: no header row names the columns `name`, `lat`, `lon`"),
        ("name,lat,lon\nA,38,71,-9,14\n", "f:2: too many cells"),
        ("name,lat,lon\nA,1,1\n,2,2\n", "f:3: this row has no name"),
        ("name,lat,lon\nA,,\n", "f:2: this row has no position"),
        ("name,lat,lon\nA,4581000,430000\n", "are not on Earth"),
        ('name,lat,lon\n"A,1,1\nB,2,2\n', "f:2: unexpected end of data"),
        ("name,latitude,y,lon\nA,1,2,3\n", "latitude and y could each be `lat`"),
        ('{"elements": [], "remark": "runtime error: timed out"}', "Overpass gave up"),
        ('{"features": [\n{"properties": ', "f:2: not JSON"),
        ("name,lat,lon,amenity\nA,1,1,bank\n", "f holds no places or areas. Left out"),
    ],
)
def test_the_command_names_what_is_wrong(content, message):
    Path("f").write_text(content)
    result = CliRunner().invoke(cli, ["places", "import", "f"])
    assert (result.exit_code, message in result.stderr) == (1, True), result.stderr


def geojson(path):
    geometry = {"type": "Polygon", "coordinates": [CORNERS]}
    feature = {"type": "Feature", "properties": {"@id": "way/7", **EEL}, "geometry": geometry}
    path.write_text(json.dumps({"type": "FeatureCollection", "features": [feature]}))


def overpass_with_centres(path):
    way = {"type": "way", "id": 7, "center": {"lat": 38.71, "lon": -9.14}, "tags": EEL}
    bank = {"type": "node", "id": 1, "lat": 38.71, "lon": -9.14, "tags": {"name": "Bank"}}
    path.write_text(json.dumps({"elements": [way, bank]}, indent=1))


def overpass_with_nodes(path):
    nodes = [{"type": "node", "id": i, "lon": x, "lat": y} for i, (x, y) in enumerate(CORNERS)]
    whole = {"type": "relation", "id": 9, "members": [{"type": "way", "ref": 7}], "tags": EEL}
    whole["tags"] = EEL | {"type": "multipolygon", "suburb": "Cerejal", "district": "Portamar"}
    way = {"type": "way", "id": 7, "nodes": [0, 1, 2, 0]}
    path.write_text(json.dumps({"elements": [whole, way, *nodes]}))


def extract_with_a_way(path, in_relation=False):
    with osmium.SimpleWriter(path) as writer:
        for id, corner in enumerate(CORNERS, 1):
            writer.add_node(Node(id=id, location=corner, tags={"amenity": "cafe"}))
        writer.add_way(Way(id=7, nodes=[1, 2, 3, 1], tags={} if in_relation else EEL))
        if in_relation:
            writer.add_relation(Relation(id=9, members=[("w", 7, "outer")], tags=EEL))


def extract_with_a_relation(path):
    extract_with_a_way(path, in_relation=True)


@pytest.mark.parametrize(
    "write",
    [
        geojson,
        overpass_with_centres,
        overpass_with_nodes,
        extract_with_a_way,
        extract_with_a_relation,
    ],
)
async def test_openstreetmap_in_each_form(office, write):
    write(path := Path("map.osm.pbf" if "extract" in write.__name__ else "map.json"))
    assert "OpenStreetMap contributors" in (await load(office, None, path.name))[-1]
    [place] = await near(office)
    assert (place.name, place.lat, place.lon) == (
        "Blue Eel",
        pytest.approx(38.71),
        pytest.approx(-9.14),
    )
    assert "My places come from OpenStreetMap." in (await ring(office)).greeting.said
