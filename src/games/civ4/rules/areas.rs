//! Landmasses and bodies of water.

use crate::games::civ4::shape::{RING, Shape};
use crate::games::civ4::world::Plot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AreaId(pub u32);

#[derive(Clone)]
pub struct Areas {
    of_plot: Vec<AreaId>,
    sizes: Vec<i32>,
}

impl Areas {
    /// Land connects through all eight neighbours, water through the four cardinal ones only.
    pub fn of(shape: &Shape, plots: &[Plot]) -> Self {
        const UNSET: AreaId = AreaId(u32::MAX);
        let mut areas = Self { of_plot: vec![UNSET; plots.len()], sizes: Vec::new() };
        let mut frontier = Vec::new();
        for (index, first) in shape.plots().enumerate() {
            if areas.of_plot[index] != UNSET {
                continue;
            }
            let (id, is_water, mut size) = (AreaId(areas.sizes.len() as u32), plots[index].is_water(), 0);
            areas.of_plot[index] = id;
            frontier.push(first);
            while let Some(at) = frontier.pop() {
                size += 1;
                let offsets = RING.iter().step_by(if is_water { 2 } else { 1 });
                for next in offsets.filter_map(|&offset| shape.neighbour(at, offset)) {
                    let index = shape.index(next);
                    if areas.of_plot[index] == UNSET && plots[index].is_water() == is_water {
                        areas.of_plot[index] = id;
                        frontier.push(next);
                    }
                }
            }
            areas.sizes.push(size);
        }
        areas
    }

    #[inline]
    pub fn id(&self, plot: usize) -> AreaId {
        self.of_plot[plot]
    }

    #[inline]
    pub fn size(&self, plot: usize) -> i32 {
        self.sizes[self.of_plot[plot].0 as usize]
    }

    pub fn count(&self) -> i32 {
        self.sizes.len() as i32
    }

    /// Makes a plot an area of its own. What it leaves must stay connected.
    pub fn split_off(&mut self, plot: usize) {
        self.sizes[self.of_plot[plot].0 as usize] -= 1;
        self.of_plot[plot] = AreaId(self.sizes.len() as u32);
        self.sizes.push(1);
    }
}
