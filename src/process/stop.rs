//! What kept a program from answering everything.

use super::SolverError;

#[derive(Clone, Debug)]
pub struct Stop {
    pub error: SolverError,
    pub stderr: Vec<String>,
}

impl Stop {
    /// What two runs have in common if they stopped for the same cause.
    ///
    /// For a crash that is what the program said, with the lines of source that it names, but
    /// without its other numbers. If it names no line, as a segfault does not, nothing shows that
    /// two crashes are one.
    pub fn cause(&self) -> Option<String> {
        if !self.error.is_crash() {
            return Some(format!("{:?}", std::mem::discriminant(&self.error)));
        }
        let said = self.stderr.join("\n");
        let after_marks = said.split("line ").skip(1).chain(said.split(':').skip(1));
        let numbers = after_marks.filter_map(|rest| rest.split(|c: char| !c.is_numeric()).next());
        let places: Vec<&str> = numbers.filter(|number| !number.is_empty()).collect();
        if places.is_empty() {
            return None;
        }
        Some(format!("{places:?} {}", said.replace(char::is_numeric, "")))
    }
}
