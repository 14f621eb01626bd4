//! Reads the values of `--scale` and `--weights`.

use crate::classroom::check::{Weight, parse_scale};
use crate::classroom::messages::cli as words;
use crate::cli::values::ValueError;

pub fn scale(text: &str) -> Result<f64, ValueError> {
    parse_scale(text).ok_or_else(|| ValueError::new(words::use_a_scale()))
}

pub fn weight(text: &str) -> Result<Weight, ValueError> {
    Weight::parse(text).ok_or_else(|| ValueError::new(words::use_a_weight()))
}
