//! `session.json`: the tabs that were open when the last window closed.

use serde::{Deserialize, Serialize};

use super::store::Stored;
use crate::document::Settings;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Session {
    pub tabs: Vec<SessionTab>,
    pub front: usize,
    pub seeds: Option<SessionSeeds>,
}

/// The form of the seed screen. What its search had found is not kept.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionSeeds {
    pub scheme: String,
    pub values: Settings,
    pub settings: Settings,
    pub first: u32,
    pub count: u32,
    pub condition: String,
    pub rank: Option<String>,
    pub lowest: bool,
    pub screens: bool,
    /// Whether it was in front of the tabs.
    pub front: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionTab {
    pub source: String,
    /// Without those that are kept by world: the file may hold another game by the next run.
    pub settings: Settings,
    pub view: Option<String>,
    pub layers: Vec<String>,
    pub table: Option<String>,
    pub camera: Option<SessionCamera>,
    /// Whether it follows the newest save.
    pub newest: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionCamera {
    pub x: f32,
    pub y: f32,
    pub zoom: f32,
    pub turned: bool,
}

impl Stored for Session {
    const FILE: &str = "session.json";
    const VERSION: u32 = 1;
    const MERGES: bool = false;
}
