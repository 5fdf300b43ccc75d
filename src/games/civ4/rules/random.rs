//! The game's random numbers.

pub struct Random(u32);

impl Random {
    pub fn new(state: u32) -> Self {
        Self(state)
    }

    /// The generator that makes maps, seeded as the game seeds it.
    pub fn for_map(seed: u32) -> Self {
        Self(seed % 73_637_381)
    }

    /// The generator for everything else.
    pub fn general(seed: u32) -> Self {
        Self(seed % 52_319_761)
    }

    /// A number below `bound`. The state advances even if that is 0 or 1.
    pub fn draw(&mut self, bound: u32) -> u32 {
        self.0 = self.0.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        ((self.0 >> 16) * bound) >> 16
    }

    pub fn shuffled<T, const N: usize>(&mut self, mut items: [T; N]) -> [T; N] {
        for index in 0..N {
            items.swap(index, index + self.draw((N - index) as u32) as usize);
        }
        items
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn draws_and_shuffles_as_the_game_does() {
        let mut random = Random::new(1);
        assert_eq!([(); 5].map(|()| random.draw(100)), [25, 58, 15, 76, 97]);
        assert_eq!(
            Random::new(7).shuffled(std::array::from_fn(|index| index)),
            [16, 3, 5, 9, 12, 13, 2, 6, 1, 0, 11, 19, 8, 20, 17, 15, 14, 18, 7, 4, 10]
        );
    }
}
