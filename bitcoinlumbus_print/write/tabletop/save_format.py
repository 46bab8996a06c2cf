"""Write Tabletop Simulator's JSON. Lengths are in its units, and y is up."""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

import msgspec

State = dict[str, object]

# The simulator documents none of these sizes; they are as makers of other saves measured them.
FELT_WIDTH, FELT_DEPTH, FELT_HEIGHT = 54.0, 34.0, 0.96
CARD_LENGTH, CARD_THICKNESS = 3.06, 0.01
TILE_SHORT_SIDE = 2.0
# An estimate, on the large side.
BOOK_LENGTH = 4.5

TILE_THICKNESS = 0.1
# Only a seat with a hand can be taken.
SEAT_COLORS = (
    "Red", "Yellow", "Blue", "Green", "Brown", "White", "Orange", "Purple", "Teal", "Pink",
)  # fmt: skip
_BOX, _CIRCLE = 0, 2
_FIGURINE, _CARDBOARD = 1, 3
# A card's id is this times the number of its grid, plus its cell.
_IDS_PER_GRID = 100
# Square brackets in a name would be read as formatting.
_NO_MARKUP = str.maketrans("[]", "()")


class Pose(NamedTuple):
    """Where a thing lies, face up. Unless `far`, it is upright from the side where z is least."""

    x: float
    y: float
    z: float
    scale: tuple[float, float, float]
    far: bool = False


class Grid(NamedTuple):
    """The two images of a grid of cards, and the cards' names by cell."""

    number: int
    face_url: str
    back_url: str
    across: int
    down: int
    names: Sequence[str]


def tile(name: str, pose: Pose, urls: Sequence[str], *, disc: bool, locked: bool) -> State:
    shape = {
        "Type": _CIRCLE if disc else _BOX,
        "Thickness": TILE_THICKNESS,
        "Stackable": False,
        "Stretch": True,
    }
    image = {"ImageURL": urls[0], "ImageSecondaryURL": urls[-1], "CustomTile": shape}
    return _thing("Custom_Tile", name, pose) | {"CustomImage": image, "Locked": locked}


def figure(pose: Pose, mesh_url: str, image_url: str) -> State:
    mesh = {
        "MeshURL": mesh_url,
        "DiffuseURL": image_url,
        "NormalURL": "",
        "ColliderURL": "",
        "Convex": True,
        "MaterialIndex": _CARDBOARD,
        "TypeIndex": _FIGURINE,
        "CastShadows": True,
    }
    return _thing("Custom_Model", "", pose) | {"CustomMesh": mesh}


def book(name: str, pose: Pose, url: str) -> State:
    pdf = {"PDFUrl": url, "PDFPassword": "", "PDFPage": 0, "PDFPageOffset": 0}
    return _thing("Custom_PDF", name, pose) | {"CustomPDF": pdf}


def hidden_zone(pose: Pose, color: str) -> State:
    """Return a zone whose contents only the seat of this color can see."""
    fog = {"FogColor": color, "FogReverseHiding": False, "FogSeethrough": True, "Locked": True}
    tint = {"ColorDiffuse": _gray(1) | {"a": 0.25}}
    return _thing("FogOfWarTrigger", "", pose) | fog | tint


def deck(name: str, pose: Pose, grids: Sequence[Grid]) -> State:
    """Return a deck, or just its card if it has only one: the simulator has no such deck."""
    cards = [
        _thing("Card", card, pose)
        | {"CardID": _IDS_PER_GRID * grid.number + cell, "CustomDeck": _custom_deck([grid])}
        for grid in grids
        for cell, card in enumerate(grid.names)
    ]
    if len(cards) == 1:
        return cards[0]
    return _thing("DeckCustom", name, pose) | {
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": _custom_deck(grids),
        "ContainedObjects": cards,
    }


def encode_save(title: str, things: Sequence[State], seats: Sequence[Pose]) -> bytes:
    hands = [
        {"Color": color, "Transform": _transform(seat)}
        for color, seat in zip(SEAT_COLORS, seats, strict=False)
    ]
    save = {
        "SaveName": title.translate(_NO_MARKUP),
        "GameMode": title.translate(_NO_MARKUP),
        "Table": "Table_RPG",
        "Sky": "Sky_Museum",
        # A card that stands in a hand turns its back, and so its answer, to the table.
        "Hands": {"Enable": False, "DisableUnused": False, "Hiding": 0, "HandTransforms": hands},
        **_default_settings(),
        "ObjectStates": _with_guids(things, count(1)),
    }
    return msgspec.json.format(msgspec.json.encode(save)) + b"\n"


def _default_settings() -> State:
    """Return the settings that are in every save, which the format's public schema requires."""
    return {
        **dict.fromkeys(("Date", "VersionNumber", "Rules"), ""),
        **dict.fromkeys(("XmlUI", "LuaScript", "LuaScriptState"), ""),
        "Gravity": 0.5,
        "PlayArea": 0.5,
        "DecalPallet": [],
        "TabStates": {},
        "Grid": {
            **dict.fromkeys(("Lines", "ThickLines", "Snapping", "Offset", "BothSnapping"), False),
            "Type": 0,
            "Color": _gray(0),
            "Opacity": 0.75,
            "xSize": 2,
            "ySize": 2,
        },
        "Lighting": {
            **{f"Ambient{part}Color": _gray(0.5) for part in ("Sky", "Equator", "Ground")},
            "AmbientType": 0,
            "AmbientIntensity": 1.3,
            "LightIntensity": 0.54,
            "LightColor": {"r": 1, "g": 0.9804, "b": 0.8902},
            "ReflectionIntensity": 1,
            "LutIndex": 0,
            "LutContribution": 1,
        },
        "Turns": {
            **dict.fromkeys(("Enable", "Reverse", "SkipEmpty"), False),
            "Type": 0,
            "TurnOrder": [],
            "PassTurns": True,
        },
    }


def _with_guids(things: Sequence[State], numbers: Iterator[int]) -> list[State]:
    numbered = [thing | {"GUID": f"{next(numbers):06x}"} for thing in things]
    for thing in numbered:
        if isinstance(inside := thing.get("ContainedObjects"), list):
            thing["ContainedObjects"] = _with_guids(inside, numbers)
    return numbered


def _custom_deck(grids: Sequence[Grid]) -> State:
    return {
        str(grid.number): {
            "FaceURL": grid.face_url,
            "BackURL": grid.back_url,
            "NumWidth": grid.across,
            "NumHeight": grid.down,
            # Otherwise the back, with its answer, would stand in for a hidden card.
            "BackIsHidden": False,
            "UniqueBack": True,
        }
        for grid in grids
    }


def _thing(kind: str, name: str, pose: Pose) -> State:
    return {
        "Name": kind,
        "Transform": _transform(pose),
        "Nickname": name.translate(_NO_MARKUP),
        "Description": "",
        "GMNotes": "",
        "ColorDiffuse": _gray(1),
        **dict.fromkeys(("Locked", "Grid", "IgnoreFoW", "Hands", "HideWhenFaceDown"), False),
        **dict.fromkeys(("Snap", "Autoraise", "Sticky", "Tooltip"), True),
    }


def _transform(pose: Pose) -> dict[str, float]:
    vectors = {"pos": pose[:3], "rot": (0, 0 if pose.far else 180, 0), "scale": pose.scale}
    return {
        name + axis: round(float(value), 4)
        for name, vector in vectors.items()
        for axis, value in zip("XYZ", vector, strict=True)
    }


def _gray(level: float) -> dict[str, float]:
    return dict.fromkeys("rgb", level)
