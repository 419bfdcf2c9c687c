//! Checks the layering of `src/`: which module may import which.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use syn::{Item, ItemUse, UseTree, visit::Visit};

/// Lowest first.
const LAYERS: &str = "text puzzle search options worker experiment files judge timeline::data timeline draw::fonts draw::scene draw::animation draw::file draw preview marking cli \
    app::frame app::board_id app::mode_id app::history app::command app::view app::playback app::run_in_progress app::mode app::jobs app::paste app::dispatch \
    app::board app::model app::overlay app::exercise app::modes app::headless app::platform internal";
const VIEWS: [&str; 3] = ["timeline::data", "draw", "app"];
const CURSORS: [&str; 6] = ["Rules", "Node", "Search", "TreeSearch", "LocalSearch", "Index"];

type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    /// Each name that a `use` brings in, with its path as written.
    imports: BTreeMap<String, Vec<String>>,
    /// Those paths, and the others in the code.
    paths: Vec<Vec<String>>,
}

impl Module {
    fn add_import(&mut self, mut path: Vec<String>, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                return self.add_import([path, vec![step.ident.to_string()]].concat(), &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_import(path.clone(), tree));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(name) => (&name.ident, None),
            UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        if path.len() > 1 {
            self.imports.insert(alias.unwrap_or(path.last().unwrap().clone()), path.clone());
            self.paths.push(path);
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item_use(&mut self, item: &ItemUse) {
        self.add_import(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        }
        syn::visit::visit_path(self, path);
    }
}

struct Crate(BTreeMap<ModulePath, Module>);

impl Crate {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"), Vec::new());
        assert!(source.0.len() > 150, "every file is read");
        source
    }

    fn add(&mut self, file: &Path, path: ModulePath) {
        let (syntax, mut module) =
            (syn::parse_file(&fs::read_to_string(file).unwrap()).unwrap(), Module::default());
        for item in &syntax.items {
            match item {
                Item::Mod(inner) if inner.ident == "tests" || inner.ident == "test_support" => {}
                Item::Mod(inner) if inner.content.is_none() => {
                    let folder = file.with_file_name(inner.ident.to_string());
                    let file =
                        if folder.is_dir() { folder.join("mod.rs") } else { folder.with_extension("rs") };
                    self.add(&file, [path.clone(), vec![inner.ident.to_string()]].concat());
                }
                item => module.visit_item(item),
            }
        }
        self.0.insert(path, module);
    }

    /// The file that defines what a path names, through any re-exports, and the item's name there.
    fn resolve(&self, from: &[String], path: &[String]) -> (ModulePath, Option<String>) {
        let Some((first, rest)) = path.split_first() else { return (from.to_vec(), None) };
        let child = [from, &path[..1]].concat();
        let is_module = self.0.contains_key(&child);
        match (first.as_str(), self.0[from].imports.get(first)) {
            ("crate", _) => self.resolve(&[], rest),
            ("self", _) => self.resolve(from, rest),
            ("super", _) => self.resolve(&from[..from.len() - 1], rest),
            (_, Some(import)) if !is_module && import[0] != *first => {
                self.resolve(from, &[import, rest].concat())
            }
            _ if is_module => self.resolve(&child, rest),
            _ => (from.to_vec(), Some(first.clone())),
        }
    }

    /// Each file, a file that it uses, and the item.
    fn uses(&self) -> BTreeSet<(String, String, String)> {
        let mut uses = BTreeSet::new();
        for (file, module) in &self.0 {
            let targets =
                module.paths.iter().map(|path| self.resolve(file, path)).filter(|(target, _)| target != file);
            uses.extend(
                targets.filter_map(|(target, item)| Some((file.join("::"), target.join("::"), item?))),
            );
        }
        uses
    }
}

fn is_in(file: &str, layer: &str) -> bool {
    file.strip_prefix(layer).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

#[test]
fn a_layer_imports_only_from_those_below() {
    let rank = |file: &str| LAYERS.split_whitespace().position(|layer| is_in(file, layer));
    let mut uses = Crate::read().uses();
    uses.retain(|(file, target, _)| {
        !["", "app"].contains(&file.as_str())
            && rank(target).is_none_or(|target_rank| rank(file) < Some(target_rank))
    });
    assert_eq!(uses, BTreeSet::new());
}

#[test]
fn no_view_imports_the_rules_or_a_cursor() {
    let mut uses = Crate::read().uses();
    uses.retain(|(_, target, item)| is_in(target, "search") && CURSORS.contains(&item.as_str()));
    assert!(uses.iter().any(|(file, ..)| is_in(file, "timeline")), "the timeline is seen to use them");
    uses.retain(|(file, ..)| VIEWS.iter().any(|view| is_in(file, view)));
    assert_eq!(uses, BTreeSet::new());
}

/// Maps an import to the two members (files or folders) of the innermost folder that holds both files. A cycle then
/// shows even if it leaves a folder by one file and returns through another.
fn between_siblings(file: &str, target: &str) -> (String, String) {
    let shared =
        file.split("::").zip(target.split("::")).take_while(|(first, second)| first == second).count();
    let member = |path: &str| path.split("::").take(shared + 1).collect::<Vec<_>>().join("::");
    (member(file), member(target))
}

/// The imports that are part of a cycle.
fn cycles<'a>(imports: impl Iterator<Item = (&'a str, &'a str)>) -> BTreeSet<(&'a str, &'a str)> {
    let imports: Vec<_> =
        imports.map(|(file, target)| ((file, target), between_siblings(file, target))).collect();
    let mut targets: BTreeMap<&str, BTreeSet<&str>> = BTreeMap::new();
    for (_, (from, to)) in &imports {
        targets.entry(from).or_default().insert(to);
    }
    let leads_to = |start: &str, goal: &str| {
        let mut seen = BTreeSet::new();
        let mut waiting = vec![start];
        while let Some(member) = waiting.pop() {
            waiting.extend(targets.get(member).into_iter().flatten().filter(|&&next| seen.insert(next)));
        }
        seen.contains(goal)
    };
    imports.iter().filter(|(_, (from, to))| leads_to(to, from)).map(|&(import, _)| import).collect()
}

#[test]
fn there_is_no_import_cycle_between_files_or_folders() {
    let uses = Crate::read().uses();
    let imports = uses.iter().map(|(file, target, _)| (file.as_str(), target.as_str()));
    assert_eq!(cycles(imports), BTreeSet::new());
}

#[test]
fn a_cycle_through_two_files_of_a_folder_is_found() {
    let circle = [("read::find", "read::grid::symbols"), ("read::grid::block", "read::find")];
    let innocent = [("read::scan", "read::find"), ("read::grid::block", "read::grid::symbols")];
    assert_eq!(cycles(circle.into_iter().chain(innocent)), circle.into());
}

#[test]
fn only_the_list_of_plugins_imports_a_mode() {
    let mode_of = |file: &str| Some(file.strip_prefix("app::modes::")?.split("::").next()?.to_owned());
    let mut uses = Crate::read().uses();
    uses.retain(|(file, target, _)| mode_of(target).is_some() && mode_of(target) != mode_of(file));
    let importers: BTreeSet<_> = uses.iter().map(|(file, _, item)| (file.as_str(), item.as_str())).collect();
    assert_eq!(importers, [("app::modes", "plugin")].into());
}
