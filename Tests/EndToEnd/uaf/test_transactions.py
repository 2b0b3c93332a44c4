import io
import struct

import pytest
from PIL import Image

from clients.uaf import Authenticator, Model, unb64

PALETTE = [{"r": 216, "g": 216, "b": 216}, {"r": 200, "g": 0, "b": 0}]
LONGEST = ("Pay 1,250.00 XLM to GDQNY3PBOJOKYZSRMK2S7LHHGWZIUISD4QORETLMXEWXBI7KFZZMKTL3 for the bicycle. " * 3)[:200]


def display(color_type=0, depth=8, **more):
    return {
        "width": 300,
        "height": 200,
        "bitDepth": depth,
        "colorType": color_type,
        "compression": 0,
        "filter": 0,
        "interlace": 0,
    } | more


def model_with(*displays):
    return Model(tcDisplayContentType="image/png", tcDisplayPNGCharacteristics=displays)


def ink(form):
    """Which pixels differ from the corner's, as another decoder reads them."""
    image = Image.open(io.BytesIO(unb64(form["content"]))).convert("RGB").convert("L")
    paper = image.getpixel((0, 0))
    assert image.getextrema()[1] == paper > image.getextrema()[0]
    return bytes(pixel != paper for pixel in image.tobytes())


@pytest.fixture
def step_up(gateway, key, user):
    return lambda text: gateway.request("Auth", key, username=user, transaction=text)


def test_each_format_shows_the_same_text_dark_on_light(gateway, user, step_up):
    displays = [display(kind, depth) for kind in (0, 2, 4, 6) for depth in (8, 16)]
    displays += [display(3, depth, plte=PALETTE) for depth in (1, 2, 4, 8)] + [display(3, 1, plte=PALETTE[::-1])]
    gateway.enrol(gateway.trust(model_with(*displays, displays[0])), user)
    text, *images = step_up(LONGEST)["transaction"]
    assert (text["contentType"], unb64(text["content"]).decode()) == ("text/plain", LONGEST)
    assert [image["tcDisplayPNGCharacteristics"] for image in images] == displays
    for image, wanted in zip(images, displays, strict=True):
        header = struct.unpack(">IIBBBBB", unb64(image["content"])[16:29])
        assert (image["contentType"], header) == ("image/png", tuple(wanted.values())[:7])
    assert len({ink(image) for image in images}) == 1


def test_an_empty_palette_is_an_absent_one(gateway, user, step_up):
    gateway.enrol(gateway.trust(model_with(display(plte=[]), display())), user)
    assert [form["tcDisplayPNGCharacteristics"] for form in step_up("Pay")["transaction"][1:]] == [display()]


def test_the_last_character_is_drawn_and_any_form_confirms(gateway, user, step_up):
    device = gateway.enrol(gateway.trust(model_with(display())), user)
    first, second = (step_up(LONGEST[:-1] + last) for last in "01")
    assert ink(first["transaction"][1]) != ink(second["transaction"][1])
    assert gateway.claims(gateway.respond(device.answer(first)))["transaction"] == LONGEST[:-1] + "0"
    assert (
        gateway.respond(device.answer(second, content=unb64(second["transaction"][0]["content"])))["statusCode"] == 1200
    )


def test_a_display_that_is_impossible_or_too_small_is_skipped(gateway, user, step_up):
    displays = [display(3, 16, plte=PALETTE), display(3), display(3, plte=PALETTE[:1] * 2), display(1), display(2, 4)]
    displays += [
        display(interlace=1),
        display(width=2049),
        display(width=-1),
        display(width=60, height=40),
        display(width=1),
    ]
    gateway.enrol(gateway.trust(model_with(*displays)), user)
    assert [form["contentType"] for form in step_up(LONGEST)["transaction"]] == ["text/plain"]


def test_the_first_four_displays_of_a_registration_replace_the_metadata_s(gateway, key, user, step_up):
    own = [display(width=width, height=40) for width in range(100, 105)]
    response = Authenticator(gateway.trust(model_with(display()))).answer(gateway.request("Reg", key, username=user))
    response["assertions"][0]["tcDisplayPNGCharacteristics"] = own
    assert gateway.respond(response) == {"statusCode": 1200}
    assert [form["tcDisplayPNGCharacteristics"] for form in step_up("Pay")["transaction"][1:]] == own[:4]
