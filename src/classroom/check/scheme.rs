//! How the rules that were kept become a grade.

use std::collections::BTreeMap;

use super::Rule;
use crate::classroom::messages::report::SchemeError;
use crate::messages::{Decimal, Lang, Message};
use crate::text::most_similar;

/// The id of the weight that no program earns. The teacher gives it, after reading the code.
const DESIGN: &str = "design";

const USUAL_SCALE: f64 = 10.0;

/// The limit of a weight and of a scale.
const LARGEST_NUMBER: f64 = 1e6;

/// The weight that a teacher gives to the rule with this id, or to the design.
#[derive(Clone, Debug)]
pub struct Weight {
    pub id: String,
    pub weight: f64,
}

impl Weight {
    /// Reads `caught=2`.
    pub fn parse(text: &str) -> Option<Self> {
        let (id, weight) = text.split_once('=')?;
        Some(Self { id: id.trim().to_lowercase(), weight: parse_number(weight)? })
    }
}

pub fn parse_scale(text: &str) -> Option<f64> {
    parse_number(text).filter(|&scale| scale > 0.0)
}

/// A decimal comma is taken too.
pub fn parse_number(text: &str) -> Option<f64> {
    let number: f64 = text.trim().replace(',', ".").parse().ok()?;
    if !(0.0..=LARGEST_NUMBER).contains(&number) {
        return None;
    }
    // `-0` is within the range, and would be printed with its sign.
    Some(number.abs())
}

/// The weights and the scale that a teacher has named, in flags or in an exercise's file.
#[derive(Clone, Debug, Default)]
pub struct Grading {
    pub weights: Vec<Weight>,
    pub scale: Option<f64>,
}

impl Grading {
    /// Adds from `defaults` each weight, and the scale, that this grading does not name.
    pub fn or(mut self, defaults: &Self) -> Self {
        let is_named = |id: &str| self.weights.iter().any(|weight| weight.id == id);
        let missing = Vec::from_iter(defaults.weights.iter().filter(|it| !is_named(&it.id)));
        self.weights.extend(missing.into_iter().cloned());
        self.scale = self.scale.or(defaults.scale);
        self
    }

    /// Such as `caught=2,echo=0`, if any weight is named.
    pub fn weights_as_typed(&self) -> Option<String> {
        let weights = self.weights.iter().map(|it| format!("{}={}", it.id, it.weight));
        weights.reduce(|earlier, next| format!("{earlier},{next}"))
    }

    /// The flags that ask for this grading, with a space after each.
    pub fn flags(&self) -> String {
        let weights = self.weights_as_typed().map(|weights| format!("--weights {weights} "));
        let scale = self.scale.map(|scale| format!("--scale {scale} "));
        weights.into_iter().chain(scale).collect()
    }
}

/// The weight of each rule, and the highest grade.
#[derive(Clone)]
pub struct Scheme {
    pub weights: BTreeMap<Rule, f64>,
    /// The weight that is kept for the teacher.
    pub design: f64,
    pub scale: f64,
}

impl Scheme {
    /// Each of `rules` weighs 1, unless `grading` names the rule.
    pub fn new(rules: &[Rule], grading: &Grading) -> Result<Self, SchemeError> {
        let ids: Vec<&str> = rules.iter().map(|rule| rule.id()).chain([DESIGN]).collect();
        let mut named = BTreeMap::new();
        for Weight { id, weight } in &grading.weights {
            if !ids.contains(&id.as_str()) {
                let nearest = most_similar(id, &ids).unwrap_or_default();
                return Err(SchemeError::UnknownRule(id.into(), nearest));
            }
            if named.insert(id.as_str(), *weight).is_some() {
                return Err(SchemeError::Repeated(id.clone()));
            }
        }
        let weight_of = |rule: &Rule| named.get(rule.id()).copied().unwrap_or(1.0);
        if rules.iter().all(|rule| weight_of(rule) == 0.0) {
            return Err(SchemeError::NoWeight);
        }
        Ok(Self {
            weights: rules.iter().map(|rule| (*rule, weight_of(rule))).collect(),
            design: named.get(DESIGN).copied().unwrap_or(0.0),
            scale: grading.scale.unwrap_or(USUAL_SCALE),
        })
    }

    /// The echo alone earns nothing, since the course hands that much out.
    pub fn grade(&self, kept: &[Rule]) -> Grade {
        if kept.iter().all(|&rule| rule == Rule::Echo) {
            return self.grade_for_share(0.0);
        }
        let weight: f64 = kept.iter().map(|rule| self.weights[rule]).sum();
        self.grade_for_weight(weight)
    }

    /// What the teacher may add for the design, if a weight is kept for that. It is what a right
    /// program's rounded grade leaves of the scale, so that the two add up.
    pub fn share_for_design(&self) -> Option<Grade> {
        let of_a_right_program = self.grade_for_weight(self.weights.values().sum());
        (self.design > 0.0).then(|| self.grade_for_share(1.0).minus(of_a_right_program))
    }

    fn grade_for_weight(&self, weight: f64) -> Grade {
        self.grade_for_share(weight / (self.weights.values().sum::<f64>() + self.design))
    }

    /// The same weights, on another `scale`.
    pub fn out_of(&self, scale: f64) -> Self {
        Self { scale, ..self.clone() }
    }

    pub fn grade_for_points(&self, points: f64) -> Grade {
        self.grade_for_share(points / self.scale)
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

    /// Rounded to two decimals, with a half going up, and never above the scale.
    pub fn value(self) -> f64 {
        // A half such as 1.005 is stored a hair too low, which the small addition makes up for.
        let hundredths = |points: f64| points * 100.0 + 1e-7;
        hundredths(self.share * self.scale).round().min(hundredths(self.scale).floor()) / 100.0
    }

    /// The sum of both grades as they are shown.
    pub fn plus(self, other: Self) -> Self {
        Self { share: (self.value() + other.value()) / self.scale, ..self }
    }

    /// What is left without `other`, with both grades as they are shown.
    pub fn minus(self, other: Self) -> Self {
        Self { share: (self.value() - other.value()) / self.scale, ..self }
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
