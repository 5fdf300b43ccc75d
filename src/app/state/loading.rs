//! A source on its way to becoming a document. All that reads the disk happens in its job.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::Arc;

use crate::app::host::Host;
use crate::app::job::Job;
use crate::app::library::steam_installation;
use crate::app::stored::{Opened, SessionTab, Worlds, open_in_world};
use crate::document::{Document, Progress, Setting, SettingKind, Settings, Sight};
use crate::error::{Error, ErrorKind, Result};
use crate::game::{Cache, Probe};
use crate::games;
use crate::input::{Files, Source, identity};

/// What a map is asked to be.
#[derive(Clone)]
pub struct LoadSpec {
    pub source: Source,
    /// Without the spoiler setting, which no undo or session may bring back.
    pub settings: Settings,
    pub explored_only: bool,
    pub cache: Cache,
}

impl LoadSpec {
    /// The settings as a loader takes them.
    pub fn all_settings(&self) -> Settings {
        let mut settings = self.settings.clone();
        settings.put(Sight::SETTING, self.explored_only.then(|| Sight::EXPLORED.into()));
        settings
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    Open,
    /// A tab of the last run, and whether it was in front.
    Restore(Box<SessionTab>, bool),
    /// The user changed a setting or the plan.
    Change,
    /// The user asked for the files again, or for another save.
    Reload,
    /// Another tab or window has changed the plan of this world.
    Share,
    /// The files changed, so a failure must not interrupt the user.
    Follow,
}

pub struct Loaded {
    pub opened: Opened,
    /// The same however the source is spelt.
    pub identity: String,
}

pub enum Arrival {
    Map(Box<Loaded>),
    /// The file is no map, but this setting of the map beside it.
    Attachment(&'static str),
    /// The file is a mod's rules for the generator with this scheme, and needs a seed.
    ModFile(&'static str),
    /// A folder that is no map itself, and why not.
    Folder(Error),
    /// The source cannot open until the user gives this setting, and why not.
    Needs(Box<Setting>, Error),
}

/// What a first opening can draw on.
pub struct OpeningContext {
    pub host: Host,
    pub worlds: Worlds,
    /// What the user gave when a map last needed a setting.
    pub answers: BTreeMap<String, String>,
    /// The map that was in front, which the file may be an addition to.
    pub beside: Option<Source>,
    /// Whether the user named the spoiler setting for this map.
    pub is_sight_given: bool,
}

pub struct Loading {
    pub spec: LoadSpec,
    pub cause: Cause,
    pub job: Job<Arrival>,
}

impl Loading {
    pub fn first(ctx: &egui::Context, spec: LoadSpec, cause: Cause, context: OpeningContext) -> Self {
        let asked = spec.clone();
        Self { spec, cause, job: Job::spawn(ctx, move |progress| first(asked, &context, progress)) }
    }

    pub fn replacing(
        ctx: &egui::Context,
        spec: LoadSpec,
        cause: Cause,
        previous: Arc<Document>,
        worlds: Worlds,
    ) -> Self {
        let (asked, is_change) = (spec.clone(), cause == Cause::Change);
        let job = Job::spawn(ctx, move |progress| {
            let LoadSpec { source, cache, .. } = &asked;
            let settings = asked.all_settings();
            let in_its_world = || open_in_world(&worlds, source, &settings, Some(&previous), progress, cache);
            let has_left = |opened: &Opened| opened.document.world != previous.world;
            let as_given =
                is_change.then(|| games::open_with(source, &settings, Files::default(), progress, cache));
            let opened = match as_given {
                Some(Ok(document)) if document.world == previous.world => {
                    Opened { document, settings: settings.clone(), left_out: None }
                }
                // A setting may lead to another world, where the plan of this one has no place.
                Some(Err(refusal)) => in_its_world().ok().filter(has_left).ok_or(refusal)?,
                _ => in_its_world()?,
            };
            Ok(arrived(source, opened))
        });
        Self { spec, cause, job }
    }
}

fn arrived(source: &Source, mut opened: Opened) -> Arrival {
    opened.settings.put(Sight::SETTING, None);
    let identity = source.path().map_or_else(|| source.to_string(), identity);
    Arrival::Map(Box::new(Loaded { opened, identity }))
}

fn first(mut spec: LoadSpec, context: &OpeningContext, progress: &Progress) -> Result<Arrival> {
    let source = spec.source.clone();
    if let Some(arrival) = source.path().and_then(|path| mod_file(path, context.beside.as_ref())) {
        return Ok(arrival);
    }
    if let Some((beside, path)) = context.beside.as_ref().zip(source.path())
        && let Some(setting) = games::attachment(beside, path)
    {
        return Ok(Arrival::Attachment(setting));
    }
    loop {
        let why = match open_in_world(
            &context.worlds,
            &source,
            &spec.all_settings(),
            None,
            progress,
            &spec.cache,
        ) {
            // A scenario is nobody's game yet, so its fog waits for the switch.
            Ok(Opened { document, .. })
                if document.explored.is_some() && document.moment.is_none() && !context.is_sight_given =>
            {
                spec.explored_only = false;
                continue;
            }
            Ok(opened) => return Ok(arrived(&source, opened)),
            Err(why) => why,
        };
        let setting = match why.kind() {
            ErrorKind::Unrecognised if source.path().is_some_and(Path::is_dir) => {
                return Ok(Arrival::Folder(why));
            }
            ErrorKind::NeedsSetting(id) => {
                games::game_of(&source)?.settings().into_iter().find(|it| it.id == id)
            }
            _ => None,
        };
        let Some(setting) = setting else { return Err(why) };
        match likely_answer(&setting, context).filter(|_| spec.settings.text(setting.id).is_none()) {
            Some(answer) => spec.settings.put(setting.id, Some(answer)),
            None => return Ok(Arrival::Needs(Box::new(setting), why)),
        }
    }
}

/// A generator's mod file goes to the generated map in front if it can make that one, and otherwise to the search.
fn mod_file(path: &Path, beside: Option<&Source>) -> Option<Arrival> {
    let files = Files::default();
    let probe = Probe::new(path, &files).ok()?;
    let (_, generator) = games::generators()
        .find(|(game, generator)| game.attachment(&probe) == Some(generator.mod_file().id))?;
    let setting = generator.mod_file().id;
    let settings = Settings::from_iter([(setting, path.to_string_lossy())]);
    let address = beside.and_then(|source| games::address_of(source).ok());
    Some(match address.is_some_and(|address| games::surveyor(&address, &settings).is_ok()) {
        true => Arrival::Attachment(setting),
        false => Arrival::ModFile(generator.scheme()),
    })
}

/// The remembered answer, or else the installed game.
fn likely_answer(setting: &Setting, context: &OpeningContext) -> Option<String> {
    let installed = || match setting.kind {
        SettingKind::Folder { steam_app: Some(app) } => {
            Some(steam_installation(&context.host, app)?.to_string_lossy().into())
        }
        _ => None,
    };
    context.answers.get(setting.id).filter(|path| Path::new(path).exists()).cloned().or_else(installed)
}
