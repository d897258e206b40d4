"""Camelot as a table decomposer.

    pip install camelot-py
    python camelot_service.py 8090
    artifusion component add http://127.0.0.1:8090
"""

import base64
import json
import sys
import tempfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Lock

import camelot

INFO = {
    "name": "camelot-tables",
    "version": camelot.__version__,
    "consumes": "PdfDocument",
    "produces": "Table",
    "endpoint": "/decompose",
    "needsTextLayer": True,
    "cost": 300,
}
# Camelot reads one file at a time, while /info must stay reachable.
reading = Lock()


def tables_of(document):
    if document["mediaType"] != "application/pdf":
        return None
    with reading, tempfile.NamedTemporaryFile(suffix=".pdf") as file:
        file.write(base64.b64decode(document["content"]))
        file.flush()
        found = camelot.read_pdf(file.name, pages="all", flavor="stream")
    tables = [
        {
            "page": int(table.page),
            "cells": [
                {"row": row, "col": col, "text": text}
                for row, texts in enumerate(table.data)
                for col, text in enumerate(texts)
                if text
            ],
        }
        for table in found
    ]
    return {"tables": tables} if tables else None


class Handler(BaseHTTPRequestHandler):
    def answer(self, status, body):
        content = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        self.wfile.write(content)

    def do_GET(self):
        self.answer(*((200, INFO) if self.path == "/info" else (404, "not found")))

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        try:
            self.answer(200, tables_of(request["input"]))
        except Exception as error:
            self.answer(500, str(error))


if __name__ == "__main__":
    ThreadingHTTPServer(("127.0.0.1", int(sys.argv[1]) if sys.argv[1:] else 8090), Handler).serve_forever()
