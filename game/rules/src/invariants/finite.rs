//! Finds an infinity or a NaN anywhere in a state, private fields included.

use serde::ser::{self, Serialize, Serializer};

/// Names the first number that is not finite.
pub(super) fn check(state: &impl Serialize) -> Option<String> {
    state.serialize(Search).err().map(|found| found.to_string())
}

#[derive(Clone, Copy)]
struct Search;

/// Boxed, so that the search's usual result fits in a register.
type Result<T = ()> = std::result::Result<T, Box<Found>>;

#[derive(Debug, thiserror::Error)]
#[error("`{}` is {value}", path.join("."))]
struct Found {
    path: Vec<&'static str>,
    value: String,
}

impl ser::Error for Box<Found> {
    fn custom<T: std::fmt::Display>(value: T) -> Self {
        Self::new(Found { path: Vec::new(), value: value.to_string() })
    }
}

macro_rules! pass {
    ($($method:ident($($argument:ty),*) -> $ok:ty = $value:expr;)*) => {$(
        #[inline]
        fn $method(self, $(_: $argument),*) -> Result<$ok> {
            Ok($value)
        }
    )*};
}

impl Serializer for Search {
    type Ok = ();
    type Error = Box<Found>;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    #[inline]
    fn serialize_f32(self, value: f32) -> Result {
        self.serialize_f64(value.into())
    }

    #[inline]
    fn serialize_f64(self, value: f64) -> Result {
        if value.is_finite() { Ok(()) } else { Err(ser::Error::custom(value)) }
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Result {
        value.serialize(self)
    }

    fn serialize_newtype_variant<T>(self, _: &str, _: u32, _: &str, value: &T) -> Result
    where
        T: Serialize + ?Sized,
    {
        value.serialize(self)
    }

    pass! {
        serialize_bool(bool) -> () = ();
        serialize_i8(i8) -> () = ();
        serialize_i16(i16) -> () = ();
        serialize_i32(i32) -> () = ();
        serialize_i64(i64) -> () = ();
        serialize_u8(u8) -> () = ();
        serialize_u16(u16) -> () = ();
        serialize_u32(u32) -> () = ();
        serialize_u64(u64) -> () = ();
        serialize_char(char) -> () = ();
        serialize_str(&str) -> () = ();
        serialize_bytes(&[u8]) -> () = ();
        serialize_none() -> () = ();
        serialize_unit() -> () = ();
        serialize_unit_struct(&str) -> () = ();
        serialize_unit_variant(&str, u32, &str) -> () = ();
        serialize_seq(Option<usize>) -> Self = Self;
        serialize_tuple(usize) -> Self = Self;
        serialize_tuple_struct(&str, usize) -> Self = Self;
        serialize_tuple_variant(&str, u32, &str, usize) -> Self = Self;
        serialize_map(Option<usize>) -> Self = Self;
        serialize_struct(&str, usize) -> Self = Self;
        serialize_struct_variant(&str, u32, &str, usize) -> Self = Self;
    }
}

/// Searches each part of a compound value, and adds its name, if it has one, to the path.
macro_rules! search_parts {
    ($($compound:ident: $($method:ident($($name:ident)?)),*;)*) => {$(
        impl ser::$compound for Search {
            type Ok = ();
            type Error = Box<Found>;

            $(#[inline]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? part: &T) -> Result {
                part.serialize(Self)$(.map_err(|mut found| {
                    found.path.insert(0, $name);
                    found
                }))?
            })*

            #[inline]
            fn end(self) -> Result {
                Ok(())
            }
        }
    )*};
}

search_parts! {
    SerializeSeq: serialize_element();
    SerializeTuple: serialize_element();
    SerializeTupleStruct: serialize_field();
    SerializeTupleVariant: serialize_field();
    SerializeMap: serialize_key(), serialize_value();
    SerializeStruct: serialize_field(name);
    SerializeStructVariant: serialize_field(name);
}
