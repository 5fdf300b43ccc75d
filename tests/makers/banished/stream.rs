//! Writing the blocks, strings, names and pointers that a save is built of.

use std::collections::HashSet;

#[derive(Default)]
pub struct Stream {
    pub bytes: Vec<u8>,
    /// Strings are UTF-16, as in the early builds.
    pub is_wide: bool,
    /// The resources named so far. Each one's id is its place plus [`FIRST_NAME`].
    pub names: Vec<String>,
    /// The objects whose bodies have been written.
    pub written: HashSet<i32>,
}

pub const FIRST_NAME: i32 = 700;

impl Stream {
    pub fn raw(&mut self, bytes: &[u8]) -> &mut Self {
        self.bytes.extend(bytes);
        self
    }

    pub fn zeros(&mut self, count: usize) -> &mut Self {
        self.raw(&vec![0; count])
    }

    pub fn ints(&mut self, numbers: &[i32]) -> &mut Self {
        self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        self
    }

    pub fn shorts(&mut self, numbers: &[i16]) -> &mut Self {
        self.bytes.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        self
    }

    pub fn float(&mut self, number: f32) -> &mut Self {
        self.raw(&number.to_le_bytes())
    }

    pub fn string(&mut self, text: &str) -> &mut Self {
        if self.is_wide {
            let units: Vec<i16> = text.encode_utf16().chain([0]).map(u16::cast_signed).collect();
            return self.ints(&[units.len() as i32]).shorts(&units);
        }
        self.ints(&[(text.len() as i32 + 1) | i32::MIN]).raw(text.as_bytes()).zeros(1)
    }

    pub fn name(&mut self, path: &str) -> &mut Self {
        let place = self.names.iter().position(|name| name == path).unwrap_or_else(|| {
            self.names.push(path.into());
            self.names.len() - 1
        });
        self.ints(&[FIRST_NAME + place as i32])
    }

    pub fn list<T>(
        &mut self,
        items: &[T],
        mut write: impl for<'s> FnMut(&'s mut Self, &T) -> &'s mut Self,
    ) -> &mut Self {
        self.ints(&[items.len() as i32]);
        items.iter().for_each(|item| _ = write(self, item));
        self
    }

    pub fn block(&mut self, version: i32, payload: impl FnOnce(&mut Self) -> &mut Self) -> &mut Self {
        let start = self.raw(&[0xAA; 4]).bytes.len();
        payload(self.ints(&[0, version]));
        let size = (self.bytes.len() - start - 4) as u32;
        self.bytes[start..start + 4].copy_from_slice(&size.to_le_bytes());
        self.raw(&[0xBB; 4])
    }

    /// A pointer, and the object's body if this is the first.
    pub fn pointer(
        &mut self,
        index: i32,
        class: &str,
        body: impl FnOnce(&mut Self) -> &mut Self,
    ) -> &mut Self {
        let name: Vec<u8> = class.encode_utf16().flat_map(u16::to_le_bytes).collect();
        self.raw(&[1]).ints(&[index, 0x5EED, crc32fast::hash(&name).cast_signed()]);
        if self.written.insert(index) { body(self) } else { self }
    }
}
