//! How a parameter's values lie along a slider.

use spacewar_rules::{Domain, Parameter, Value};

/// Presses of an arrow key that cross a slider with many values.
const NOTCHES: f64 = 60.0;

/// Even near zero and logarithmic far from it, so that the values worth playing get most of the
/// track although a range may be a million times the default.
pub struct Scale {
    least: f64,
    most: f64,
    default: f64,
    /// The size of value at which it turns from even to logarithmic.
    knee: f64,
    whole: bool,
}

impl Scale {
    pub fn of(parameter: &Parameter) -> Option<Scale> {
        let (least, most, whole) = match parameter.domain {
            Domain::Integer(least, most) | Domain::HalfWaves(least, most) => {
                (least as f64, most as f64, true)
            }
            Domain::Real(least, most) => (least, most, false),
            Domain::Boolean | Domain::SunPolicy => return None,
        };
        let default = parameter.default.number().unwrap_or(least);
        let knee = match default {
            _ if whole && most < 20.0 => 1000.0,
            0.0 => most / 200.0,
            _ => default.abs() / 3.0,
        };
        Some(Scale { least, most, default, knee, whole })
    }

    fn bent(&self, value: f64) -> f64 {
        (value / self.knee).asinh()
    }

    /// From 0 at the left end to 1 at the right.
    pub fn place(&self, value: f64) -> f64 {
        (self.bent(value) - self.bent(self.least)) / (self.bent(self.most) - self.bent(self.least))
    }

    /// A round number near a place. The ends, the default and zero each catch the knob.
    pub fn value(&self, place: f64) -> f64 {
        let mut catches =
            [self.default, 0.0_f64.max(self.least), self.least, self.most].into_iter();
        let place = place.clamp(0.0, 1.0);
        catches.find(|&value| (self.place(value) - place).abs() <= 0.5 / NOTCHES).unwrap_or_else(
            || {
                let exact = (self.bent(self.least) * (1.0 - place) + self.bent(self.most) * place)
                    .sinh()
                    * self.knee;
                let two_figures: f64 = format!("{exact:.1e}").parse().unwrap_or(exact);
                if self.whole { two_figures.round() } else { two_figures }
                    .clamp(self.least, self.most)
            },
        )
    }

    /// The next different value, upward for 1 and downward for −1.
    pub fn nudged(&self, value: f64, direction: isize) -> f64 {
        let direction = direction as f64;
        let mut further = (1..=NOTCHES as u32)
            .map(|notch| self.value(self.place(value) + direction * f64::from(notch) / NOTCHES));
        let next = further.find(|next| (next - value) * direction > 0.0).unwrap_or(value);
        let passes_default = (value - self.default) * (next - self.default) < 0.0;
        if passes_default { self.default } else { next }
    }

    pub fn as_value(&self, number: f64) -> Value {
        if self.whole { Value::Integer(number as i64) } else { Value::Real(number) }
    }
}

#[cfg(test)]
mod tests {
    use spacewar_rules::RuleSet;

    use super::*;

    #[test]
    fn the_arrow_keys_go_from_end_to_end_by_way_of_the_default() {
        for parameter in RuleSet::ALL.into_iter().flat_map(RuleSet::parameters) {
            let Some(scale) = Scale::of(parameter) else { continue };
            let next = |&value: &f64| Some(scale.nudged(value, 1)).filter(|&next| next > value);
            let visited: Vec<_> = std::iter::successors(Some(scale.least), next).collect();
            assert_eq!(visited.last(), Some(&scale.most), "{}", parameter.name);
            assert!(visited.contains(&scale.default), "{}: {visited:?}", parameter.name);
        }
    }
}
