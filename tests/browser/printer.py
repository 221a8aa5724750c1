"""Prints the page to a PDF, and reads the paper back as a person or a camera would."""

import subprocess

import zxingcpp

DOTS_PER_INCH = 150


class Printout:
    def __init__(self, phone, path, paper="Letter"):
        self.path = path
        phone.page.pdf(path=path, format=paper)
        text = subprocess.check_output(["pdftotext", "-raw", path, "-"], encoding="utf-8")
        self.pages = [" ".join(page.split()) for page in text.split("\f")[:-1]]

    def links(self, page):
        """What the QR codes of that page say, counting pages from 0."""
        return {code.text for code in self._codes(page)}

    def module_sizes(self, page):
        """For each QR code of that page, the side of one module in millimetres."""
        return [
            (code.position.top_right.x - code.position.top_left.x)
            * (25.4 / DOTS_PER_INCH)
            / (17 + 4 * int(code.extra["Version"]))
            for code in self._codes(page)
        ]

    def _codes(self, page):
        number = str(page + 1)
        command = ["pdftoppm", "-gray", "-r", str(DOTS_PER_INCH), "-f", number, "-l", number]
        _, size, _, pixels = subprocess.check_output([*command, self.path]).split(b"\n", 3)
        width, height = map(int, size.split())
        image = memoryview(pixels).cast("B", (height, width))
        return zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode)


def grouped(code):
    return "-".join(code[start : start + 4] for start in range(0, len(code), 4))
