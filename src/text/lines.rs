//! Reads a pipe or a script line by line, in constant memory.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_LINE, encoding};

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    ending: u8,
    line: Vec<u8>,
    /// The last line was cut short, and its rest is still to be thrown away.
    overlong: bool,
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> io::Result<Self> {
        // Wait for no more than the input has sent, or a program that expects an answer would hang.
        let mut start = vec![0; 4096];
        let mut length = input.read(&mut start)?;
        while (1..4).contains(&length) && !start[..length].contains(&b'\n') {
            match input.read(&mut start[length..])? {
                0 => break,
                more => length += more,
            }
        }
        start.truncate(length);
        let ending = if encoding::ends_lines_with_cr(&start) { b'\r' } else { b'\n' };
        let utf16 = encoding::utf16(&start);
        let input = Cursor::new(start).chain(input.take(if length == 0 { 0 } else { u64::MAX }));
        let input: Box<dyn Read> = match utf16 {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf16).build(input)),
            None => Box::new(input),
        };
        Ok(Self {
            reader: BufReader::with_capacity(MAX_LINE, input),
            ending,
            line: Vec::new(),
            overlong: false,
        })
    }

    /// Whether [`Self::next`] may have to wait for more input.
    pub fn may_wait(&self) -> bool {
        self.overlong || !self.reader.buffer().contains(&self.ending)
    }

    /// The next line. Of one that is over [`MAX_LINE`], only enough to show that it is.
    pub fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        const ROOM: usize = MAX_LINE + "\r\n".len();
        if self.overlong {
            self.reader.skip_until(self.ending)?;
        }
        self.line.clear();
        if self.reader.by_ref().take(ROOM as u64).read_until(self.ending, &mut self.line)? == 0 {
            return Ok(None);
        }
        self.overlong =
            self.line.pop_if(|last| *last == self.ending).is_none() && self.line.len() == ROOM;
        self.line.pop_if(|last| *last == b'\r');
        Ok(Some(encoding::decode_bytes(&self.line)))
    }
}
