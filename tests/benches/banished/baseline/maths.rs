//! Random numbers, noise and vectors.

pub type Point = [f32; 2];

pub fn minus(a: Point, b: Point) -> Point {
    [a[0] - b[0], a[1] - b[1]]
}

pub fn dot(a: Point, b: Point) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}

pub fn length(v: Point) -> f32 {
    dot(v, v).sqrt()
}

pub fn unit(v: Point) -> Point {
    let length = length(v);
    if length == 0.0 { v } else { v.map(|part| part * (1.0 / length)) }
}

fn pow(base: f32, exponent: f32) -> f32 {
    f64::from(base).powf(exponent.into()) as f32
}

pub fn logistic(base: f32, radius: f32, distance: f32) -> f32 {
    1.0 / (pow(base, radius - distance) + 1.0)
}

#[derive(Clone)]
pub struct Random {
    state: [u32; 624],
    next: usize,
}

impl Random {
    pub fn new(seed: u32) -> Self {
        let mut state = [seed; 624];
        for k in 1..624 {
            state[k] =
                1_812_433_253_u32.wrapping_mul(state[k - 1] ^ (state[k - 1] >> 30)).wrapping_add(k as u32);
        }
        Self { state, next: 624 }
    }

    pub fn draw(&mut self) -> u32 {
        if self.next == 624 {
            for k in 0..624 {
                let y = (self.state[k] & 0x8000_0000) | (self.state[(k + 1) % 624] & 0x7FFF_FFFF);
                self.state[k] = self.state[(k + 397) % 624] ^ (y >> 1) ^ ((y & 1) * 0x9908_B0DF);
            }
            self.next = 0;
        }
        let mut y = self.state[self.next];
        self.next += 1;
        y ^= y >> 11;
        y ^= (y << 7) & 0x9D2C_5680;
        y ^= (y << 15) & 0xEFC6_0000;
        y ^ (y >> 18)
    }

    pub fn skip(&mut self, count: u32) {
        (0..count).for_each(|_| _ = self.draw());
    }

    pub fn below(&mut self, limit: u32) -> u32 {
        self.draw() % limit
    }

    pub fn tol(&mut self, reach: u32) -> i32 {
        self.below(2 * reach + 1) as i32 - reach as i32
    }

    pub fn frac(&mut self) -> f32 {
        self.draw() as f32 / 4_294_967_296.0
    }

    pub fn sym(&mut self) -> f32 {
        1.0 - self.frac() * 2.0
    }

    pub fn point(&mut self, room: f32) -> Point {
        let y = self.sym() * room;
        [self.sym() * room, y]
    }
}

pub struct Noise {
    amplitudes: Vec<f32>,
    sy: i32,
    sx: i32,
}

impl Noise {
    pub fn new(random: &mut Random, range: u32, persistence: f32, octaves: u8) -> Self {
        let amplitudes = (0..octaves).map(|octave| pow(persistence, octave.into())).collect();
        Self { amplitudes, sy: random.tol(range), sx: random.tol(range) }
    }

    pub fn at(&self, x: f32, y: f32) -> f32 {
        let ease = |t: f32| (1.0 - f64::from(t * std::f32::consts::PI).cos() as f32) * 0.5;
        let mut sum = 0.0;
        for (octave, amplitude) in self.amplitudes.iter().enumerate() {
            let (fx, fy) = ((1 << octave) as f32 * x, (1 << octave) as f32 * y);
            let (ix, iy) = (fx as i32, fy as i32);
            let (a, b) = (ease(fx - ix as f32), ease(fy - iy as f32));
            let c = (self.sy + iy).wrapping_mul(57).wrapping_add(self.sx + ix);
            let lower = smooth(c) * (1.0 - a) + smooth(c.wrapping_add(1)) * a;
            let upper = smooth(c.wrapping_add(57)) * (1.0 - a) + smooth(c.wrapping_add(58)) * a;
            sum += (lower * (1.0 - b) + upper * b) * amplitude;
        }
        sum
    }
}

fn smooth(c: i32) -> f32 {
    let v = |offset: i32| {
        let c = c.wrapping_add(offset);
        let m = c ^ (c << 13);
        let k = m
            .wrapping_mul(m)
            .wrapping_mul(15_731)
            .wrapping_add(789_221)
            .wrapping_mul(m)
            .wrapping_add(1_376_312_589);
        1.0 - (k & 0x7FFF_FFFF) as f32 / 1_073_741_824.0
    };
    ((v(-56) + v(-58) + v(56) + v(58)) * 0.0625 + (v(1) + v(-1) + v(-57) + v(57)) * 0.125) + v(0) * 0.25
}
