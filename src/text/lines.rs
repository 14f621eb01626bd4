//! Reads a pipe or a script in whole lines, in constant memory.

use std::borrow::Cow;
use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use super::{MAX_LINE, encoding};

pub struct Lines<'a> {
    reader: BufReader<Box<dyn Read + 'a>>,
    ending: u8,
    bytes: Vec<u8>,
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
            bytes: Vec::new(),
            overlong: false,
        })
    }

    /// The whole lines that have arrived, each ending in LF. It waits only if there is none.
    ///
    /// Of a line that is over [`MAX_LINE`], it gives only enough to show that it is.
    pub fn next(&mut self) -> io::Result<Option<Cow<'_, str>>> {
        const ROOM: usize = MAX_LINE + "\r\n".len();
        let Self { reader, ending, bytes, overlong } = self;
        if *overlong {
            reader.skip_until(*ending)?;
        }
        bytes.clear();
        if reader.take(ROOM as u64).read_until(*ending, bytes)? == 0 {
            return Ok(None);
        }
        *overlong = bytes.len() == ROOM && bytes.last() != Some(ending);
        if !*overlong && let Some(last) = reader.buffer().iter().rposition(|byte| byte == ending) {
            bytes.extend(&reader.buffer()[..=last]);
            reader.consume(last + 1);
        }
        let text = encoding::decode_bytes(bytes);
        Ok(Some(if *ending == b'\n' { text } else { text.replace('\r', "\n").into() }))
    }
}
