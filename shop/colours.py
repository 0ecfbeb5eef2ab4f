"""Readable companions for whatever colour a shop chooses. Contrast is as WCAG 2 defines it."""

import colorsys

READABLE = 4.5
_BLACK, _WHITE = "#000000", "#ffffff"


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def ink_on(background: str) -> str:
    """Black or white. One of them is readable on any colour."""
    return max(_WHITE, _BLACK, key=lambda ink: contrast(ink, background))


def readable_on(background: str, colour: str) -> str:
    """The colour in its own hue, made only as much darker or lighter as it has to be."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_channels(colour))
    ink = ink_on(background)
    room = _luminance(ink) - lightness
    shades = (_written(colorsys.hls_to_rgb(hue, lightness + room * step / 100, saturation)) for step in range(100))
    return next((shade for shade in shades if contrast(shade, background) >= READABLE), ink)


def _channels(colour: str) -> list[float]:
    return [byte / 255 for byte in bytes.fromhex(colour.removeprefix("#"))]


def _written(channels: tuple[float, float, float]) -> str:
    return "#" + bytes(round(channel * 255) for channel in channels).hex()


def _luminance(colour: str) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in _channels(colour))
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
