//! The figures that the project holds itself to.

use std::process::ExitCode;

#[derive(Default)]
pub struct Bounds {
    missed: Vec<String>,
}

impl Bounds {
    pub fn at_least(&mut self, what: &str, value: f64, least: f64) {
        self.note(format!("{what}: {value:.2}, and must be at least {least}"), value >= least);
    }

    pub fn at_most(&mut self, what: &str, value: f64, most: f64) {
        self.note(format!("{what}: {value:.2}, and must be at most {most}"), value <= most);
    }

    fn note(&mut self, line: String, is_met: bool) {
        println!("  {line}");
        if !is_met {
            self.missed.push(line);
        }
    }

    pub fn verdict(self) -> ExitCode {
        for line in &self.missed {
            eprintln!("missed: {line}");
        }
        ExitCode::from(u8::from(!self.missed.is_empty()))
    }
}
