//! Lines: reading them from a pipe or a script in constant memory, and numbering them.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::encoding;

/// The longest line that the shell takes, in bytes.
pub const MAX_LINE: usize = 64 * 1024;

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    ending: u8,
    batch: Vec<u8>,
    /// The last line was cut short, and its rest is still to be thrown away.
    is_in_overlong_line: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> io::Result<Self> {
        let start = read_start(&mut input)?;
        let ending = if encoding::ends_lines_with_cr(&start) { b'\r' } else { b'\n' };
        let of_bom = Encoding::for_bom(&start).map(|(encoding, _)| encoding);
        let input: Box<dyn Read> = if start.is_empty() {
            // A terminal would be asked for its end a second time.
            Box::new(io::empty())
        } else if of_bom.is_some_and(|encoding| encoding != UTF_8) {
            let whole = Cursor::new(start).chain(input);
            Box::new(DecodeReaderBytesBuilder::new().encoding(of_bom).build(whole))
        } else {
            Box::new(Cursor::new(start).chain(input))
        };
        let reader = BufReader::with_capacity(MAX_LINE, input);
        Ok(Self { reader, ending, batch: Vec::new(), is_in_overlong_line: false })
    }

    /// The whole lines that have arrived, each ending in LF. It waits only if there is none.
    ///
    /// Of a line that is over [`MAX_LINE`], it gives only enough to show that it is.
    pub fn next_batch(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        const ROOM: usize = MAX_LINE + "\r\n".len();
        if self.is_in_overlong_line {
            self.reader.skip_until(self.ending)?;
        }
        self.batch.clear();
        let length =
            self.reader.by_ref().take(ROOM as u64).read_until(self.ending, &mut self.batch)?;
        if length == 0 {
            return Ok(None);
        }
        self.is_in_overlong_line = length == ROOM && self.batch.last() != Some(&self.ending);
        if !self.is_in_overlong_line {
            self.add_buffered_lines();
        }
        let text = encoding::decode_lines(&self.batch);
        Ok(Some(if self.ending == b'\n' { text } else { text.replace('\r', "\n").into() }))
    }

    fn add_buffered_lines(&mut self) {
        let buffered = self.reader.buffer();
        if let Some(last) = buffered.iter().rposition(|&byte| byte == self.ending) {
            self.batch.extend(&buffered[..=last]);
            self.reader.consume(last + 1);
        }
    }
}

/// Enough of `input` to find a BOM: four bytes, or a whole line.
///
/// The read waits for no more than that, or a program that sends one line and awaits the answer
/// would hang.
fn read_start(input: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = vec![0; 4096];
    let mut length = 0;
    while length < 4 && !start[..length].contains(&b'\n') {
        match input.read(&mut start[length..])? {
            0 => break,
            more => length += more,
        }
    }
    start.truncate(length);
    Ok(start)
}

/// Finds the line that a byte of a text is on.
pub struct LineNumbers {
    line_ends: Vec<usize>,
}

impl LineNumbers {
    pub fn new(text: &str) -> Self {
        Self { line_ends: text.match_indices('\n').map(|(offset, _)| offset).collect() }
    }

    /// Lines count from 1.
    pub fn at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }
}
