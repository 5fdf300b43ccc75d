//! Pictures, tables and the games' own files on their way out, in the background.

use std::path::PathBuf;
use std::sync::Arc;

use egui::{ColorImage, Context};

use crate::app::App;
use crate::app::command::Command;
use crate::app::dialogs::{Dialog, ExportDialog, picture};
use crate::app::job::Job;
use crate::app::request::{Purpose, Request, Saving};
use crate::app::state::{Tab, TabId};
use crate::document::{Output, Progress, Task};
use crate::error::{Error, ErrorKind, Result};
use crate::games::Destination;
use crate::input::Source;
use crate::render::{Export, Recipe};

impl App {
    /// Work whose outcome is one more request. `heading` stands over its error.
    fn start_file_job(
        &mut self,
        ctx: &Context,
        heading: &'static str,
        work: impl FnOnce(&Progress) -> Result<Request> + Send + 'static,
    ) {
        let work = move |progress: &Progress| {
            work(progress).or_else(|error| Ok(Request::Fail(heading.into(), error)))
        };
        self.file_jobs.push(Job::spawn(ctx, work));
    }

    pub(super) fn collect_file_jobs(&mut self) {
        let failed = |error| Request::Fail("Could not finish".into(), error);
        self.file_jobs.retain(|job| {
            job.poll().map(|outcome| self.requests.push(outcome.unwrap_or_else(failed))).is_none()
        });
    }

    /// The commands that take the front map's picture.
    pub(super) fn export(&mut self, command: Command) {
        let Some(tab) = self.tabs.front() else { return };
        let (in_view, recipe) = (Export::of_screen(tab.figure.clone(), tab.lens), self.recipe(tab));
        match command {
            Command::CopyPicture => self.requests.push(Request::CopyPicture(picture(&in_view))),
            Command::CopyRecipe => self.requests.copy(recipe(&in_view)),
            _ => {
                let subject = tab.view().and_then(|view| view.frame).or(tab.document.subject);
                let dialog = ExportDialog::new(tab.figure.clone(), subject, tab.lens, recipe);
                self.dialogs.push(Dialog::Export(Box::new(dialog)));
            }
        }
    }

    /// Gives the command line that draws an export of the tab as it is now.
    fn recipe(&self, tab: &Tab) -> Arc<dyn Fn(&Export) -> String> {
        let (source, settings) = (tab.opened.source.clone(), tab.verb_settings());
        let condition = tab.search.found().map(|_| tab.search.condition.clone());
        let pairing = self.tabs.pairing.as_ref().filter(|pairing| !pairing.layers().is_empty());
        let against = self.tabs.partner().zip(pairing);
        let against =
            against.map(|(other, it)| (other.opened.source.clone(), other.verb_settings(), it.layer.clone()));
        Arc::new(move |export| {
            let recipe = Recipe {
                source: &source,
                settings: &settings,
                export,
                condition: condition.as_deref(),
                against: against.as_ref().map(|(source, settings, layer)| (source, settings, layer.as_str())),
            };
            recipe.command()
        })
    }

    pub(super) fn copy_picture(&mut self, picture: Task<ColorImage>, ctx: &Context) {
        let (to_system, egui) = (self.host.copy_picture, ctx.clone());
        self.start_file_job(ctx, "Could not copy the picture", move |progress| {
            let picture = picture.run(progress)?;
            match to_system {
                Some(copy) => copy(&picture)?,
                None => egui.copy_image(picture),
            }
            Ok(Request::Say("Picture copied to the clipboard".into()))
        });
    }

    /// Asks where the game's own file is to go.
    pub(super) fn save_output(&mut self, id: TabId) {
        let output = self.tabs.get(id).and_then(|tab| tab.document.output.clone());
        if let Some(Output { kind, name, caveat, bytes }) = output {
            let saving = Saving { caveat, ..Saving::new(format!("Save as {kind}"), name, bytes) };
            self.requests.push(Request::Pick(Purpose::Save(saving)));
        }
    }

    /// `confirmed` if the user has agreed to replace a file of just this name.
    pub(super) fn save(&mut self, saving: Saving, path: PathBuf, confirmed: bool, ctx: &Context) {
        let open: Vec<PathBuf> = self.tabs.iter().flat_map(|tab| tab.document.files.clone()).collect();
        let written = self.written.clone();
        self.start_file_job(ctx, "Could not save", move |progress| {
            let extension = saving.extension();
            let destination =
                if extension == "png" { Destination::picture(path) } else { Destination::file(path) };
            let destination =
                destination.confirmed(confirmed).with_extension(extension).in_use(&open).after(&written);
            let write = || {
                destination.check()?;
                let bytes = saving.bytes.run(progress)?;
                progress.check()?;
                destination.write(&bytes)
            };
            let path = destination.path().to_owned();
            match write() {
                Err(error) if error.kind() == ErrorKind::WouldReplace => {
                    Ok(Request::AskToReplace(saving, path))
                }
                Err(error) => Err(error),
                Ok(written) => Ok(Request::Saved { path, written, caveat: saving.caveat }),
            }
        });
    }

    pub(super) fn open_in_editor(&mut self, file: PathBuf, ctx: &Context) {
        let host = self.host.clone();
        self.start_file_job(ctx, "Could not open the file in an editor", move |_| {
            host.open_in_editor(&file)?;
            Ok(Request::Say(format!("Handed {} to your editor", Source::Path(file).short_name())))
        });
    }

    pub(super) fn add_folder(&mut self, folder: PathBuf, ctx: &Context) {
        self.requests.command(Command::Welcome);
        self.start_file_job(ctx, "Could not add the folder", move |_| {
            if !folder.is_dir() {
                return Err(Error::invalid("there is no such folder").in_file(folder));
            }
            Ok(Request::Prefer(Box::new(move |preferences| {
                preferences
                    .folders
                    .retain(|other| Source::Path(other.clone()) != Source::Path(folder.clone()));
                preferences.folders.push(folder);
            })))
        });
    }
}
