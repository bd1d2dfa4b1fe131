//! A state's postcard encoding, and where each of its fields lies in it.

use crate::StateHash;
use postcard::{Error, Result, ser_flavors::Flavor};
use serde::ser::{Impossible, SerializeStruct};
use serde::{Serialize, Serializer};

/// The bytes that [`StateHash::of`] hashes, so one pass serves the state and its fields.
#[derive(Clone, Debug, Default)]
pub(super) struct Encoding {
    pub bytes: Vec<u8>,
    /// Each field's name, and where its bytes end. Only a struct has any.
    ends: Vec<(&'static str, usize)>,
}

impl Encoding {
    pub fn of(state: &impl Serialize) -> Self {
        let mut encoding = Self::default();
        encoding.refill(state);
        encoding
    }

    /// Encodes another state in the same memory.
    pub fn refill(&mut self, state: &impl Serialize) {
        self.bytes.clear();
        self.ends.clear();
        if state.serialize(&mut *self).is_err() {
            self.bytes = postcard::to_allocvec(state).unwrap_or_default();
            self.ends.clear();
        }
    }

    pub fn hash(&self) -> StateHash {
        StateHash::of_encoding(&self.bytes)
    }

    pub fn names(&self) -> impl Iterator<Item = &'static str> {
        self.ends.iter().map(|&(name, _)| name)
    }

    pub fn fields(&self) -> impl Iterator<Item = &[u8]> {
        let ends = self.ends.iter().map(|&(_, end)| end);
        [0].into_iter().chain(ends.clone()).zip(ends).map(|(start, end)| &self.bytes[start..end])
    }
}

/// Postcard writes a struct as its fields, with nothing before or between them.
impl SerializeStruct for &mut Encoding {
    type Ok = ();
    type Error = Error;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, it: &T) -> Result<()> {
        postcard::serialize_with_flavor(it, Append(&mut self.bytes))?;
        self.ends.push((name, self.bytes.len()));
        Ok(())
    }

    fn end(self) -> Result<()> {
        Ok(())
    }
}

struct Append<'a>(&'a mut Vec<u8>);

impl Flavor for Append<'_> {
    type Output = ();

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> Result<()> {
        self.0.extend_from_slice(bytes);
        Ok(())
    }

    #[inline]
    fn try_push(&mut self, byte: u8) -> Result<()> {
        self.0.push(byte);
        Ok(())
    }

    fn finalize(self) -> Result<()> {
        Ok(())
    }
}

type Never = Impossible<(), Error>;

macro_rules! refuse {
    ($($method:ident $(<$value:ident>)? ($($argument:ty),*) -> $ok:ty;)*) => {$(
        fn $method $(<$value: Serialize + ?Sized>)? (self, $(_: $argument),*) -> Result<$ok> {
            Err(Error::WontImplement)
        }
    )*};
}

/// Takes a struct, and refuses anything else.
impl Serializer for &mut Encoding {
    type Ok = ();
    type Error = Error;
    type SerializeStruct = Self;
    type SerializeSeq = Never;
    type SerializeTuple = Never;
    type SerializeTupleStruct = Never;
    type SerializeTupleVariant = Never;
    type SerializeMap = Never;
    type SerializeStructVariant = Never;

    fn serialize_struct(self, _: &'static str, _: usize) -> Result<Self> {
        Ok(self)
    }

    fn is_human_readable(&self) -> bool {
        false
    }

    refuse! {
        serialize_bool(bool) -> ();
        serialize_i8(i8) -> ();
        serialize_i16(i16) -> ();
        serialize_i32(i32) -> ();
        serialize_i64(i64) -> ();
        serialize_u8(u8) -> ();
        serialize_u16(u16) -> ();
        serialize_u32(u32) -> ();
        serialize_u64(u64) -> ();
        serialize_f32(f32) -> ();
        serialize_f64(f64) -> ();
        serialize_char(char) -> ();
        serialize_str(&str) -> ();
        serialize_bytes(&[u8]) -> ();
        serialize_none() -> ();
        serialize_some<T>(&T) -> ();
        serialize_unit() -> ();
        serialize_unit_struct(&str) -> ();
        serialize_unit_variant(&str, u32, &str) -> ();
        serialize_newtype_struct<T>(&str, &T) -> ();
        serialize_newtype_variant<T>(&str, u32, &str, &T) -> ();
        serialize_seq(Option<usize>) -> Never;
        serialize_tuple(usize) -> Never;
        serialize_tuple_struct(&str, usize) -> Never;
        serialize_tuple_variant(&str, u32, &str, usize) -> Never;
        serialize_map(Option<usize>) -> Never;
        serialize_struct_variant(&str, u32, &str, usize) -> Never;
    }
}
