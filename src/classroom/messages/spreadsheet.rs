//! What is wrong with a CSV file that a teacher has edited.

errors! {
    /// Why a file is not taken as a table.
    SpreadsheetError:

    NotCsv {
        pt: "não é um CSV; salve a planilha como CSV em UTF-8",
        en: "not a CSV; save the spreadsheet as CSV in UTF-8",
    }
    WrongLength(cells: usize, headings: usize) {
        pt: "a linha tem {cells} células, e o cabeçalho só {headings}; ponha entre aspas a célula \
             que tem uma vírgula",
        en: "the line has {cells} cells, and the headings only {headings}; put a cell with a comma \
             in quotes",
    }
    OpenQuote {
        pt: "uma célula abre aspas e não as fecha",
        en: "a cell opens a quote, and never closes it",
    }
}
