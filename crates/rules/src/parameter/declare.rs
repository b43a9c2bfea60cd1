//! The macro that turns one list of declarations into a struct and its [`Parameter`]s.
//!
//! [`Parameter`]: super::Parameter

use super::Value;

/// The type of a parameter's field.
pub(crate) trait Stored: Copy {
    fn to_value(self) -> Value;

    /// Gives `None` only for a value that the parameter's domain would have refused.
    fn from_value(value: Value) -> Option<Self>;
}

macro_rules! stored_as {
    ($variant:ident: $($field:ty),+) => {$(
        impl Stored for $field {
            fn to_value(self) -> Value {
                Value::$variant(self.into())
            }

            fn from_value(value: Value) -> Option<Self> {
                let Value::$variant(inner) = value else { return None };
                inner.try_into().ok()
            }
        }
    )+};
}

stored_as!(Integer: i32, u32, i64);
stored_as!(Real: f64);
stored_as!(Boolean: bool);
stored_as!(HalfWaves: crate::PerShip<Option<i64>>);

/// Declares `Parameters`. Each entry is its meaning, then
/// `field: type = default, domain, "unit", when it applies;`, with `, if condition` before the
/// semicolon where only some variants of the machine have it.
macro_rules! parameters {
    (
        for $variant:ident: $Variant:ty;
        $(
            $(#[doc = $meaning:literal])+
            $field:ident: $Field:ty = $default:expr, $domain:expr, $unit:literal, $applies:ident
            $(, if $offered:expr)?;
        )+
    ) => {
        /// The values of this game's parameters.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub struct Parameters {
            $($(#[doc = $meaning])+ pub $field: $Field,)+
        }

        #[expect(non_camel_case_types, reason = "the variants number the fields")]
        enum Index {
            $($field,)+
        }

        impl Parameters {
            pub(crate) fn new($variant: $Variant, settings: &[$crate::Setting]) -> Self {
                let mut parameters = Parameters { $($field: $default,)+ };
                settings.iter().for_each(|&setting| parameters.set(setting));
                parameters
            }

            pub(crate) fn declare(rules: $crate::RuleSet, $variant: $Variant) -> Vec<$crate::Parameter> {
                let defaults = Self::new($variant, &[]);
                let declared = [$((true $(&& $offered)?).then(|| $crate::Parameter {
                    rules,
                    name: stringify!($field).replace('_', "-"),
                    meaning: concat!($($meaning),+).trim(),
                    unit: $unit,
                    default: $crate::parameter::Stored::to_value(defaults.$field),
                    domain: $crate::Domain::from($domain),
                    applies: $crate::Applies::$applies,
                    index: Index::$field as usize,
                }),)+];
                declared.into_iter().flatten().collect()
            }

            pub(crate) fn get(&self, rules: $crate::RuleSet, parameter: &$crate::Parameter) -> $crate::Value {
                $(if (parameter.rules, parameter.index) == (rules, Index::$field as usize) {
                    return $crate::parameter::Stored::to_value(self.$field);
                })+
                parameter.default
            }

            pub(crate) fn set(&mut self, setting: $crate::Setting) {
                $(if setting.parameter().index == Index::$field as usize {
                    self.$field = $crate::parameter::Stored::from_value(setting.value())
                        .expect("a parameter's domain fits its field");
                })+
            }
        }
    };
}

pub(crate) use parameters;
