"""Opens the payload of a link to SudokuPad, with nothing of gridpress's."""

import base64
import json
from urllib.parse import unquote


def unpack(link):
    payload = unquote(link.removeprefix("https://sudokupad.app/fpuzzles")).rstrip("=")
    bits = (byte >> shift & 1 for byte in base64.b64decode(payload + "A" * (-len(payload) % 4))
            for shift in range(7, -1, -1))

    def take(width):
        return sum(next(bits) << place for place in range(width))

    phrases, last, text = [None] * 3, "", ""
    while (code := take((len(phrases) - (not last)).bit_length())) != 2:
        if code < 2:
            phrases.append(chr(take(8 << code)))
            code = len(phrases) - 1
        phrase = phrases[code] if code < len(phrases) else last + last[0]
        if last:
            phrases.append(last + phrase[0])
        last, text = phrase, text + phrase
    return json.loads(text)
