//! How the rules that were kept become a grade.

use std::collections::BTreeMap;

use super::Rule;
use crate::messages::{Decimal, Lang, Message, report as words};
use crate::text::{most_similar, quote};

/// The weight that a teacher gives to the rule with this id.
#[derive(Clone, Debug)]
pub struct Weight {
    pub id: String,
    pub weight: f64,
}

#[derive(Debug, thiserror::Error)]
#[error("{}", self.text(Lang::En))]
pub enum SchemeError {
    UnknownRule { id: String, nearest: &'static str },
    RepeatedRule(Rule),
    NoWeight,
}

impl Message for SchemeError {
    fn text(&self, lang: Lang) -> String {
        match self {
            Self::UnknownRule { id, nearest } => words::unknown_rule(quote(id), nearest).text(lang),
            Self::RepeatedRule(rule) => words::repeated_rule(rule.id()).text(lang),
            Self::NoWeight => words::no_weight().text(lang),
        }
    }
}

/// The weight of each rule, and the highest grade.
#[derive(Clone)]
pub struct Scheme {
    weights: BTreeMap<Rule, f64>,
    scale: f64,
}

impl Scheme {
    /// Each of `rules` weighs 1, unless it is among those that are `given`.
    pub fn new(rules: &[Rule], given: &[Weight], scale: f64) -> Result<Self, SchemeError> {
        let mut weights = BTreeMap::new();
        for Weight { id, weight } in given {
            let Some(&rule) = rules.iter().find(|rule| rule.id().eq_ignore_ascii_case(id)) else {
                let ids: Vec<&str> = rules.iter().map(|rule| rule.id()).collect();
                let nearest = most_similar(id, &ids).unwrap_or_default();
                return Err(SchemeError::UnknownRule { id: id.clone(), nearest });
            };
            if weights.insert(rule, *weight).is_some() {
                return Err(SchemeError::RepeatedRule(rule));
            }
        }
        for &rule in rules {
            weights.entry(rule).or_insert(1.0);
        }
        if weights.values().all(|&weight| weight == 0.0) {
            return Err(SchemeError::NoWeight);
        }
        Ok(Self { weights, scale })
    }

    /// The echo alone earns nothing, since the course hands that much out.
    pub fn grade(&self, kept: &[Rule]) -> Grade {
        if kept.iter().all(|&rule| rule == Rule::Echo) {
            return self.grade_for_share(0.0);
        }
        let weight: f64 = kept.iter().map(|rule| self.weights[rule]).sum();
        self.grade_for_share(weight / self.weights.values().sum::<f64>())
    }

    /// The same weights, on another `scale`.
    pub fn out_of(&self, scale: f64) -> Self {
        Self { scale, ..self.clone() }
    }

    pub fn grade_for_share(&self, share: f64) -> Grade {
        Grade { share, scale: self.scale }
    }
}

/// A share of full marks. As a message it has two decimals.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    share: f64,
    scale: f64,
}

impl Grade {
    /// The highest grade, for a message.
    pub fn scale(self) -> Decimal {
        Decimal { value: self.scale, places: if self.scale.fract() == 0.0 { 0 } else { 2 } }
    }

    /// Rounded to two decimals, with a half going up.
    pub fn value(self) -> f64 {
        // A half such as 1.005 is stored a hair too low, which the small addition makes up for.
        (self.share * self.scale * 100.0 + 1e-7).round() / 100.0
    }

    /// The same share of another `scale`.
    pub fn out_of(self, scale: f64) -> Self {
        Self { scale, ..self }
    }
}

impl Message for Grade {
    fn text(&self, lang: Lang) -> String {
        Decimal { value: self.value(), places: 2 }.text(lang)
    }
}
