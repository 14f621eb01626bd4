mod limits;
pub mod scripts;
