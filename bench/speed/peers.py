"""What users would run instead: python peers.py TOOL FOLDER. Spreads the documents over all cores, and prints
the seconds that this took without starting up."""

import importlib
import multiprocessing
import pathlib
import sys
import time


def pymupdf_words(path):
    import pymupdf

    return sum(len(page.get_text("words")) for page in pymupdf.open(path))


def pymupdf_tables(path):
    import pymupdf

    return sum(
        len(page.get_text("words")) + len([table.extract() for table in page.find_tables().tables])
        for page in pymupdf.open(path)
    )


def pdfplumber_tables(path):
    import pdfplumber

    with pdfplumber.open(path) as pdf:
        return sum(len(page.extract_words()) + len(page.extract_tables()) for page in pdf.pages)


def camelot_tables(path):
    import camelot

    return len(camelot.read_pdf(path, pages="all", flavor="lattice", suppress_stdout=True))


def tesseract_words(path):
    import os
    import subprocess

    import pymupdf

    words = 0
    for page in pymupdf.open(path):
        image = page.get_pixmap(dpi=300, colorspace="gray").tobytes("pgm")
        command = ["tesseract", "-", "-", "-l", "deu", "--dpi", "300", "tsv"]
        environment = {**os.environ, "OMP_THREAD_LIMIT": "1"}
        words += subprocess.run(command, input=image, capture_output=True, check=True, env=environment).stdout.count(b"\n")
    return words


LIBRARIES = {"pdfplumber_tables": "pdfplumber", "camelot_tables": "camelot"}

if __name__ == "__main__":
    tool, folder = sys.argv[1:]
    importlib.import_module(LIBRARIES.get(tool, "pymupdf"))
    started = time.perf_counter()
    # Forked, or each process would load the library again.
    with multiprocessing.get_context("fork").Pool() as pool:
        pool.map(globals()[tool], sorted(map(str, pathlib.Path(folder).glob("*.pdf"))), chunksize=1)
    print(time.perf_counter() - started)
