//! The ground that a map lies on.

use crate::input::keyed_enum;

keyed_enum! {
    pub enum Theme {
        Dark = "dark",
        Light = "light",
    }
}
