//! Threads that paint tiles. They start when tiles are wanted and end when none is left.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use egui::{Color32, ColorImage, Context};

use crate::error::contain_panic;
use crate::render::Scene;

/// Of a tile, in pixels.
pub const SIDE: u16 = 384;
const MOST_THREADS: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key {
    zoom_bits: u32,
    pub column: i32,
    pub row: i32,
}

impl Key {
    pub fn new(zoom: f32, column: i32, row: i32) -> Self {
        Self { zoom_bits: zoom.to_bits(), column, row }
    }

    pub fn zoom(self) -> f32 {
        f32::from_bits(self.zoom_bits)
    }
}

pub struct Task {
    pub key: Key,
    pub edition: u64,
    pub scene: Arc<Scene>,
}

#[derive(Default)]
struct Queue {
    /// The most urgent last.
    waiting: Vec<Task>,
    /// Being painted, or painted and not yet collected.
    begun: Vec<(Key, u64)>,
    finished: Vec<(Key, u64, ColorImage)>,
    threads: usize,
}

#[derive(Default)]
pub struct Workers(Arc<Mutex<Queue>>);

fn lock(queue: &Mutex<Queue>) -> MutexGuard<'_, Queue> {
    queue.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Workers {
    /// These, the most urgent first, take the place of all that is still waiting.
    pub fn want(&self, ctx: &Context, tasks: Vec<Task>) {
        let mut queue = lock(&self.0);
        queue.waiting =
            tasks.into_iter().rev().filter(|task| !queue.begun.contains(&(task.key, task.edition))).collect();
        while queue.threads < queue.waiting.len().min(rayon::current_num_threads()).min(MOST_THREADS) {
            let (shared, ctx) = (self.0.clone(), ctx.clone());
            if std::thread::Builder::new().name("tiles".into()).spawn(move || work(&shared, &ctx)).is_err() {
                break;
            }
            queue.threads += 1;
        }
    }

    pub fn finished(&self) -> Vec<(Key, u64, ColorImage)> {
        let mut queue = lock(&self.0);
        let finished = std::mem::take(&mut queue.finished);
        queue.begun.retain(|begun| !finished.iter().any(|(key, edition, _)| (*key, *edition) == *begun));
        finished
    }
}

impl Drop for Workers {
    fn drop(&mut self) {
        lock(&self.0).waiting.clear();
    }
}

fn work(shared: &Mutex<Queue>, ctx: &Context) {
    loop {
        let mut queue = lock(shared);
        let Some(Task { key, edition, scene }) = queue.waiting.pop() else {
            queue.threads -= 1;
            return;
        };
        if queue.begun.contains(&(key, edition)) {
            continue;
        }
        queue.begun.push((key, edition));
        drop(queue);
        // A tile that cannot be painted stays blank, and is not tried again and again.
        let image = contain_panic(|| Ok(scene.tile(key.column, key.row, SIDE)));
        let image = image.unwrap_or_else(|_| ColorImage::filled([1, 1], Color32::TRANSPARENT));
        lock(shared).finished.push((key, edition, image));
        ctx.request_repaint();
    }
}
