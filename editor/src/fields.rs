//! The fields that designers see, as text, through Fyrox's reflection.

use fyrox::core::algebra::Vector2;
use fyrox::core::color::Color;
use fyrox::core::reflect::Reflect;
use game::aninomaly::scripts::{BodyPart, Disguise};
use game::city::scripts::{
    Chaser, CityEvent, Closure, Destination, Duty, Power, Purpose, Sense, Size, Sort, TrapKind,
    Weapon,
};
use game::hero::scripts::{Fan, Setting};
use game::loosejaw::scripts::{Pace, Timber};
use game::shell::FirstMove;
use game::stage::nodes::Stance;
use std::any::Any;

/// A type that a field can be set to from text.
trait Written: Sized + 'static {
    fn read(text: &str) -> Result<Self, String>;
    fn write(&self) -> String;
}

macro_rules! written_plainly {
    ($($kind:ty: $expected:expr),*) => {$(
        impl Written for $kind {
            fn read(text: &str) -> Result<Self, String> {
                text.trim().parse().map_err(|_| $expected.to_owned())
            }

            fn write(&self) -> String {
                self.to_string()
            }
        }
    )*};
}
written_plainly!(f32: "a number", u32: "a whole number, 0 or more", i32: "a whole number", bool: "true or false");

macro_rules! written_by_name {
    ($($kind:ty),*) => {$(
        impl Written for $kind {
            fn read(text: &str) -> Result<Self, String> {
                let names = <$kind as strum::VariantNames>::VARIANTS;
                text.trim().parse().map_err(|_| format!("one of {}", names.join(", ")))
            }

            fn write(&self) -> String {
                self.as_ref().to_owned()
            }
        }
    )*};
}

impl Written for String {
    fn read(text: &str) -> Result<Self, String> {
        Ok(text.to_owned())
    }

    fn write(&self) -> String {
        format!("{self:?}")
    }
}

impl Written for Vector2<f32> {
    fn read(text: &str) -> Result<Self, String> {
        let pair = text.trim().trim_matches(['(', ')']).split_once(',');
        pair.and_then(|(x, y)| Some(Self::new(f32::read(x).ok()?, f32::read(y).ok()?)))
            .ok_or_else(|| "two numbers, such as 120,40".to_owned())
    }

    fn write(&self) -> String {
        format!("{},{}", self.x, self.y)
    }
}

impl<T: Written> Written for Vec<T> {
    fn read(text: &str) -> Result<Self, String> {
        let items = text.split(',').filter(|item| !item.trim().is_empty());
        let list: Result<Self, _> = items.map(T::read).collect();
        list.map_err(|expected| format!("a list with commas between, each {expected}"))
    }

    fn write(&self) -> String {
        self.iter().map(T::write).collect::<Vec<_>>().join(",")
    }
}

impl Written for Color {
    fn read(text: &str) -> Result<Self, String> {
        let digits = text.trim().strip_prefix('#').unwrap_or_default();
        let rgba = match (digits.len(), u32::from_str_radix(digits, 16)) {
            (6, Ok(rgb)) => rgb << 8 | 0xff,
            (8, Ok(rgba)) => rgba,
            _ => return Err("a colour, such as #ffd9bd".to_owned()),
        };
        let [r, g, b, a] = rgba.to_be_bytes();
        Ok(Self::from_rgba(r, g, b, a))
    }

    fn write(&self) -> String {
        format!("#{:02x}{:02x}{:02x}{:02x}", self.r, self.g, self.b, self.a)
    }
}

macro_rules! by_type {
    ($($plain:ty),*; choices: $($choice:ty),*) => {
        written_by_name!($($choice),*);
        by_type!($($plain,)* $($choice),*);
    };
    ($($kind:ty),*) => {
        fn text_of(value: &dyn Any) -> Option<String> {
            None$(.or_else(|| value.downcast_ref::<$kind>().map(Written::write)))*
        }

        fn assign(value: &mut dyn Any, text: &str) -> Result<(), String> {
            $(if let Some(value) = value.downcast_mut::<$kind>() {
                return <$kind>::read(text).map(|read| *value = read);
            })*
            Err("set in the editor's window, since it has no form as text".to_owned())
        }
    };
}
by_type! {
    f32, u32, i32, bool, String, Vector2<f32>, Color, Vec<Power>;
    choices: Stance, Size, Sort, CityEvent, Power, Duty, Sense, Weapon, TrapKind, Closure,
        Destination, Purpose, Timber, Pace, BodyPart, Disguise, Setting, Fan, Chaser, FirstMove
}

#[derive(PartialEq)]
pub struct Field {
    pub name: String,
    pub value: String,
    /// Whether it has its own value, where it could have taken a prefab's.
    pub overrides: bool,
}

/// The fields of a node or script that have a form as text.
pub fn list(owner: &dyn Reflect) -> Vec<Field> {
    let mut listed = Vec::new();
    owner.fields_ref(&mut |fields| {
        for field in fields {
            let (reflected, mut text, mut overrides) =
                (field.value.field_value_as_reflect(), None, true);
            reflected.as_any(&mut |value| text = text_of(value));
            reflected.as_inheritable_variable(&mut |variable| {
                overrides = variable.is_none_or(|variable| variable.is_modified())
            });
            listed.extend(text.map(|value| Field {
                name: field.name.to_owned(),
                value,
                overrides,
            }));
        }
    });
    listed
}

/// The name and the value of each field that is a string.
pub fn texts(owner: &dyn Reflect) -> Vec<(String, String)> {
    let mut texts = Vec::new();
    owner.fields_ref(&mut |fields| {
        for field in fields {
            field.value.field_value_as_reflect().as_any(&mut |value| {
                let text = value.downcast_ref::<String>().cloned();
                texts.extend(text.map(|text| (field.name.to_owned(), text)));
            });
        }
    });
    texts
}

/// Sets a field. `None` if there is none of that name; else an error says what it has to be.
pub fn set(owner: &mut dyn Reflect, name: &str, text: &str) -> Option<Result<(), String>> {
    let mut outcome = None;
    owner.field_mut(name, &mut |field| {
        if let Some(field) = field {
            field.as_inheritable_variable_mut(&mut |variable| {
                variable.into_iter().for_each(|variable| variable.mark_modified())
            });
            field.as_any_mut(&mut |value| outcome = Some(assign(value, text)));
        }
    });
    outcome
}
