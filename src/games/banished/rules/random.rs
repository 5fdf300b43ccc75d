//! The game's random numbers: MT19937.
//!
//! It is a few lines, and a map takes up to 32 million outputs, so we make them a whole state at a time
//! rather than take them one by one from a crate.

use super::maths::Point;
use crate::games::banished::profile::Span;

const WORDS: usize = 624;
const OFFSET: usize = 397;

#[derive(Clone)]
pub struct Random {
    state: [u32; WORDS],
    outputs: [u32; WORDS],
    used: usize,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        let mut state = [seed; WORDS];
        for index in 1..WORDS {
            let previous = state[index - 1];
            state[index] =
                (previous ^ (previous >> 30)).wrapping_mul(1_812_433_253).wrapping_add(index as u32);
        }
        Self { state, outputs: [0; WORDS], used: WORDS }
    }

    #[inline(never)]
    fn refill(&mut self) {
        let state = &mut self.state;
        // Three runs without a wrap, so that the compiler can do several words at once.
        for index in 0..WORDS - OFFSET {
            state[index] = twist(state[index], state[index + 1], state[index + OFFSET]);
        }
        for index in WORDS - OFFSET..WORDS - 1 {
            state[index] = twist(state[index], state[index + 1], state[index + OFFSET - WORDS]);
        }
        state[WORDS - 1] = twist(state[WORDS - 1], state[0], state[OFFSET - 1]);
        for (output, &word) in self.outputs.iter_mut().zip(&self.state) {
            *output = temper(word);
        }
        self.used = 0;
    }

    #[inline]
    pub fn draw(&mut self) -> u32 {
        if self.used >= WORDS {
            self.refill();
        }
        self.used += 1;
        self.outputs[self.used - 1]
    }

    pub fn skip(&mut self, draws: u32) {
        for _ in 0..draws {
            self.draw();
        }
    }

    /// A limit of 0 gives 0 and draws nothing; a limit of 1 does draw.
    #[inline]
    pub fn below(&mut self, limit: u32) -> u32 {
        if limit == 0 { 0 } else { self.draw() % limit }
    }

    /// From `-reach` to `reach`.
    pub fn within(&mut self, reach: u32) -> i32 {
        self.below(2 * reach + 1) as i32 - reach as i32
    }

    /// From 0 to 1. Rounding makes 1 itself possible.
    #[inline]
    pub fn fraction(&mut self) -> f32 {
        self.draw() as f32 * (1.0 / 4_294_967_296.0)
    }

    /// From -1 to 1.
    #[inline]
    pub fn signed(&mut self) -> f32 {
        1.0 - self.fraction() * 2.0
    }

    pub fn between(&mut self, span: Span) -> f32 {
        self.fraction() * span.width() as f32 + span.min as f32
    }

    /// Both coordinates from -1 to 1. The game draws y first.
    pub fn point(&mut self) -> Point {
        let y = self.signed();
        Point::new(self.signed(), y)
    }
}

#[inline(always)]
fn twist(word: u32, next: u32, far: u32) -> u32 {
    let joined = (word & 0x8000_0000) | (next & 0x7FFF_FFFF);
    far ^ (joined >> 1) ^ ((joined & 1).wrapping_neg() & 0x9908_B0DF)
}

#[inline(always)]
fn temper(mut word: u32) -> u32 {
    word ^= word >> 11;
    word ^= (word << 7) & 0x9D2C_5680;
    word ^= (word << 15) & 0xEFC6_0000;
    word ^ (word >> 18)
}
