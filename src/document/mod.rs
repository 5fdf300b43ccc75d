//! The vocabulary in which every game describes a map. The window, the command line and the
//! renderer know these types and nothing else of a game.

mod action;
mod colour;
mod diagnostic;
mod edit;
mod explanation;
mod layer;
mod lazy;
mod map;
mod mark;
mod progress;
mod regions;
mod scale;
mod setting;
mod table;
mod value;
mod values;

pub use action::{Action, Effect};
pub use colour::Colour;
pub use diagnostic::{Diagnostic, Severity};
pub use edit::{Edit, Editable};
pub use explanation::{Explanation, Prominence, Row, Section};
pub use layer::{Drawing, Layer, LayerData, Role};
pub use map::Document;
pub use mark::{Glyph, Mark, Spot, Symbol};
pub use progress::{Progress, Status};
pub use regions::{Region, RegionId, Regions};
pub use scale::{Category, Numbers, Ramp, Scale};
pub use setting::{Choice, Setting, SettingKind, Settings};
pub use table::{Chart, ChartKind, Column, ColumnKind, Rows, Table, TableRow};
pub use value::{Fact, Value};
pub use values::{EMPTY, Tally, Values};
