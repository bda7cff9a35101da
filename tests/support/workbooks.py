"""Small Excel workbooks, as bytes."""

import io

import openpyxl


def workbook(*sheets):
    """Return a workbook with a sheet for each list of rows. The sheets are named A, B, and so on."""
    book = openpyxl.Workbook()
    for name, rows in zip("ABC", sheets, strict=False):
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    output = io.BytesIO()
    book.save(output)
    return output.getvalue()
