//! The syntax of a binary save, an entry at a time.
//!
//! jomini's binary `TokenReader` was tried. It gives some thirty numbers the meaning that later games have
//! for them, where in this game's saves they are codes like any other, and then loses its place.
//!
//! The numbers here are the kinds of item that any such file is made of. None is the code of a field.

/// A field's name, which only the file's own shape explains.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Code(u16);

#[derive(Clone, Copy, PartialEq)]
pub enum Value<'a> {
    Code(Code),
    Integer(i64),
    Text(&'a [u8]),
    Flag(bool),
    Fraction,
    /// A block has been opened: read its entries, or skip it.
    Block,
}

/// A key, if there is one, and its value.
pub type Entry<'a> = (Option<Value<'a>>, Value<'a>);

/// The bytes end inside an item or a block.
pub struct CutShort;

const EQUALS: u16 = 0x0001;
const OPEN: u16 = 0x0003;
const CLOSE: u16 = 0x0004;
const SIGNED: u16 = 0x000c;
const UNSIGNED: u16 = 0x0014;
const LONG_SIGNED: u16 = 0x0317;
const LONG_UNSIGNED: u16 = 0x029c;
const FRACTION: u16 = 0x000d;
const LONG_FRACTION: u16 = 0x0167;
const FLAG: u16 = 0x000e;
const QUOTED: u16 = 0x000f;
const UNQUOTED: u16 = 0x0017;

#[derive(Clone)]
pub struct Items<'a>(pub &'a [u8]);

impl<'a> Items<'a> {
    pub fn is_finished(&self) -> bool {
        self.0.is_empty()
    }

    /// The next entry; `None` once past a `}`.
    pub fn entry(&mut self) -> Result<Option<Entry<'a>>, CutShort> {
        let mut key = None;
        loop {
            let value = match self.kind()? {
                OPEN => return Ok(Some((key, Value::Block))),
                CLOSE => return Ok(None),
                EQUALS => continue,
                SIGNED => Value::Integer(i32::from_le_bytes(self.array()?).into()),
                UNSIGNED => Value::Integer(u32::from_le_bytes(self.array()?).into()),
                LONG_SIGNED => Value::Integer(i64::from_le_bytes(self.array()?)),
                LONG_UNSIGNED => {
                    Value::Integer(u64::from_le_bytes(self.array()?).try_into().unwrap_or(i64::MAX))
                }
                FRACTION => self.take(4).and(Ok(Value::Fraction))?,
                LONG_FRACTION => self.take(8).and(Ok(Value::Fraction))?,
                FLAG => Value::Flag(self.array()? != [0]),
                QUOTED | UNQUOTED => Value::Text(self.text()?),
                code => Value::Code(Code(code)),
            };
            if key.is_some() || !self.0.starts_with(&EQUALS.to_le_bytes()) {
                return Ok(Some((key, value)));
            }
            key = Some(value);
        }
    }

    /// Passes the rest of the open block. That takes every item in turn, as their data may hold any bytes.
    pub fn skip_block(&mut self) -> Result<(), CutShort> {
        let mut depth = 1_usize;
        while depth > 0 {
            match self.kind()? {
                OPEN => depth += 1,
                CLOSE => depth -= 1,
                SIGNED | UNSIGNED | FRACTION => _ = self.take(4)?,
                LONG_SIGNED | LONG_UNSIGNED | LONG_FRACTION => _ = self.take(8)?,
                FLAG => _ = self.take(1)?,
                QUOTED | UNQUOTED => _ = self.text()?,
                _ => {}
            }
        }
        Ok(())
    }

    /// Visits the scalars of the open block that have a code for a key, and passes all else.
    pub fn fields(&mut self, mut visit: impl FnMut(Code, Value<'a>)) -> Result<(), CutShort> {
        while let Some(entry) = self.entry()? {
            match entry {
                (_, Value::Block) => self.skip_block()?,
                (Some(Value::Code(code)), value) => visit(code, value),
                _ => {}
            }
        }
        Ok(())
    }

    fn kind(&mut self) -> Result<u16, CutShort> {
        self.array().map(u16::from_le_bytes)
    }

    fn text(&mut self) -> Result<&'a [u8], CutShort> {
        let length = u16::from_le_bytes(self.array()?);
        self.take(length.into())
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N], CutShort> {
        let (first, rest) = self.0.split_first_chunk().ok_or(CutShort)?;
        self.0 = rest;
        Ok(*first)
    }

    fn take(&mut self, count: usize) -> Result<&'a [u8], CutShort> {
        self.0.split_off(..count).ok_or(CutShort)
    }
}
