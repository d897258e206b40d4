"""What users would run instead: python peers.py TOOL FOLDER. Documents are spread over all cores."""

import multiprocessing
import pathlib
import sys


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


def attempt(job):
    tool, path = job
    try:
        return globals()[tool](path)
    except Exception as error:
        print(f"{path}: {error}", file=sys.stderr)
        return 0


if __name__ == "__main__":
    tool, folder = sys.argv[1:]
    jobs = [(tool, str(path)) for path in sorted(pathlib.Path(folder).glob("*.pdf"))]
    with multiprocessing.Pool() as pool:
        found = sum(pool.imap_unordered(attempt, jobs))
    sys.exit(0 if found else f"{tool} found nothing")
