//! No crate has an import circle between its folders, so a reader can tell what stands on what.
//!
//! The files and folders that share a parent are compared, with a folder standing for all that is in it. A name
//! counts where it is defined, whoever re-exports it. What a parent's own file defines is for all its children to
//! use, and test code may import anything.

use std::{
    collections::{BTreeMap, BTreeSet, VecDeque},
    fs,
    path::{Path, PathBuf},
};

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The names in a path such as `crate::hex::Board`.
type Names = Vec<String>;

#[derive(Default)]
struct Module {
    is_folder: bool,
    /// Every path that it writes.
    paths: Vec<Names>,
    /// The path behind each name that it imports.
    imports: BTreeMap<String, Names>,
}

/// A crate's modules, by their paths from its root.
#[derive(Default)]
struct Crate(BTreeMap<Names, Module>);

impl Crate {
    fn read(root: &Path) -> Crate {
        let mut this = Crate::default();
        this.read_file(&[], root, root.parent().unwrap());
        this
    }

    /// Reads `module` from `file`. Its children's files are in `folder`.
    fn read_file(&mut self, module: &[String], file: &Path, folder: &Path) {
        let text = fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        self.module(module).is_folder = folder.is_dir();
        self.scan(module, folder, text.parse().unwrap());
    }

    fn module(&mut self, module: &[String]) -> &mut Module {
        self.0.entry(module.to_vec()).or_default()
    }

    fn scan(&mut self, module: &[String], folder: &Path, tokens: TokenStream) {
        use TokenTree::{Group, Ident, Punct};
        let tokens = Vec::from_iter(tokens);
        let (mut rest, mut named_files) = (&tokens[..], Vec::<PathBuf>::new());
        while let [first, after @ ..] = rest {
            rest = match (first, after) {
                (Punct(_), [Group(attribute), after @ ..]) if is_exempt(attribute) => skip_item(after),
                (Punct(_), [Group(attribute), after @ ..]) if is(first, '#') => {
                    named_files.extend(named_file(attribute).map(|file| folder.join(file)));
                    after
                }
                (Ident(word), [Ident(name), body, after @ ..]) if word == "mod" => {
                    let (child, folder) = (join(module, name), folder.join(name.to_string()));
                    let files = [folder.with_extension("rs"), folder.join("mod.rs")];
                    match body {
                        Group(body) => {
                            self.module(&child);
                            self.scan(&child, &folder, body.stream());
                        }
                        _ if !named_files.is_empty() => {
                            named_files.drain(..).for_each(|file| self.read_file(&child, &file, &folder))
                        }
                        _ => self.read_file(&child, &files[usize::from(!files[0].exists())], &folder),
                    }
                    after
                }
                (Ident(word), _) if word == "use" => self.path(module, Vec::new(), after, true),
                (Ident(_), _) if after_colons(after).is_some() => self.path(module, Vec::new(), rest, false),
                (Group(group), _) => {
                    self.scan(module, folder, group.stream());
                    after
                }
                _ => after,
            };
        }
    }

    /// Notes the path or the tree of imports that goes on from `path` in `tokens`, and returns the tokens after it.
    fn path<'a>(
        &mut self,
        module: &[String],
        mut path: Names,
        tokens: &'a [TokenTree],
        is_import: bool,
    ) -> &'a [TokenTree] {
        let mut rest = tokens;
        match tokens {
            [TokenTree::Ident(name), after @ ..] => {
                if name != "self" || path.is_empty() {
                    path.push(name.to_string());
                }
                if let Some(after) = after_colons(after) {
                    return self.path(module, path, after, is_import);
                }
                if is_import {
                    let name = match after {
                        [TokenTree::Ident(word), alias, ..] if word == "as" => alias.to_string(),
                        _ => path[path.len() - 1].clone(),
                    };
                    self.module(module).imports.insert(name, path.clone());
                }
                rest = after;
            }
            [TokenTree::Group(branches), after @ ..] if is_import => {
                let branches = Vec::from_iter(branches.stream());
                for branch in branches.split(|token| is(token, ',')).filter(|branch| !branch.is_empty()) {
                    self.path(module, path.clone(), branch, true);
                }
                return after;
            }
            _ => {}
        }
        self.module(module).paths.push(path);
        rest
    }

    /// The module that defines what `path` names in `module`. For a name from elsewhere it is the last one passed.
    fn resolve(&self, module: &[String], path: &[String], hops: u8) -> Names {
        let [first, rest @ ..] = path else { return module.to_vec() };
        let child = join(module, first);
        match (first.as_str(), self.0[module].imports.get(first)) {
            ("crate", _) => self.resolve(&[], rest, hops),
            ("self", _) => self.resolve(module, rest, hops),
            ("super", _) => self.resolve(&module[..module.len().saturating_sub(1)], rest, hops),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest, hops),
            // The limit is for an import such as `use png::png`, which would lead back to itself.
            (_, Some(import)) if hops > 0 => self.resolve(module, &[import, rest].concat(), hops - 1),
            _ => module.to_vec(),
        }
    }

    /// For each module, the siblings that it or anything in it imports.
    fn sibling_imports(&self) -> BTreeMap<Names, BTreeSet<Names>> {
        let mut imports = BTreeMap::<Names, BTreeSet<Names>>::new();
        for (from, module) in &self.0 {
            for to in module.paths.iter().map(|path| self.resolve(from, path, 8)) {
                if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                    imports.entry(from[..=fork].to_vec()).or_default().insert(to[..=fork].to_vec());
                }
            }
        }
        imports
    }

    /// The shortest circle through each folder that is on one, as `a -> b -> a`.
    fn circles(&self) -> Vec<String> {
        let imports = self.sibling_imports();
        let folders = self.0.iter().filter(|(_, module)| module.is_folder).map(|(path, _)| path);
        let describe =
            |circle: Vec<&Names>| Vec::from_iter(circle.iter().map(|path| path.join("/"))).join(" -> ");
        folders.filter_map(|folder| circle_through(folder, &imports)).map(describe).collect()
    }
}

fn circle_through<'a>(
    start: &'a Names,
    imports: &'a BTreeMap<Names, BTreeSet<Names>>,
) -> Option<Vec<&'a Names>> {
    let (mut routes, mut seen) = (VecDeque::from([vec![start]]), BTreeSet::new());
    while let Some(route) = routes.pop_front() {
        for next in
            imports.get(route[route.len() - 1]).into_iter().flatten().filter(|&next| seen.insert(next))
        {
            routes.push_back([&route[..], &[next]].concat());
            if next == start {
                return routes.pop_back();
            }
        }
    }
    None
}

fn join(module: &[String], name: impl ToString) -> Names {
    [module, &[name.to_string()]].concat()
}

fn is(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn after_colons(tokens: &[TokenTree]) -> Option<&[TokenTree]> {
    match tokens {
        [one, other, after @ ..] if is(one, ':') && is(other, ':') => Some(after),
        _ => None,
    }
}

/// Whether it marks test code, or a module that is borrowed from another crate.
fn is_exempt(attribute: &proc_macro2::Group) -> bool {
    let text = attribute.to_string().replace(' ', "");
    text == "[cfg(test)]" || text.starts_with("[cfg(all(test,") || text.starts_with("[path=\"../")
}

/// The file in an attribute such as `#[cfg_attr(unix, path = "unix.rs")]`.
fn named_file(attribute: &proc_macro2::Group) -> Option<String> {
    Some(attribute.to_string().replace(' ', "").split_once("path=\"")?.1.split_once('"')?.0.into())
}

fn skip_item(tokens: &[TokenTree]) -> &[TokenTree] {
    let is_end = |token: &TokenTree| {
        is(token, ';') || matches!(token, TokenTree::Group(body) if body.delimiter() == Delimiter::Brace)
    };
    tokens.iter().position(is_end).map_or(&[], |end| &tokens[end + 1..])
}

/// The root file of every library and program in `folder` or below it.
fn crate_roots(folder: &Path) -> Vec<PathBuf> {
    let mut roots = Vec::from(["src/lib.rs", "src/main.rs"].map(|file| folder.join(file)));
    roots.retain(|root| root.exists());
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = entry.file_name().to_string_lossy().into_owned();
        if entry.file_type().unwrap().is_dir()
            && !name.starts_with('.')
            && name != "target"
            && name != "node_modules"
        {
            roots.extend(crate_roots(&entry.path()));
        }
    }
    roots
}

#[test]
fn no_crate_has_an_import_circle_between_folders() {
    let top = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let roots = crate_roots(top);
    assert!(roots.len() > 20, "{roots:?}");
    let mut circles = String::new();
    for root in &roots {
        for circle in Crate::read(root).circles() {
            circles += &format!("\n{}: {circle}", root.strip_prefix(top).unwrap().display());
        }
    }
    assert!(circles.is_empty(), "{circles}");
}

#[test]
fn a_circle_is_found_however_its_imports_are_written() {
    let circles = |deep: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("low")).unwrap();
        for (file, text) in [
            ("lib.rs", "mod high; mod low; pub use high::High as Top; struct Shared;"),
            ("high.rs", "use crate::low::{self, deep::*}; pub struct High;"),
            ("low/mod.rs", "pub mod deep;"),
            ("low/deep.rs", deep),
        ] {
            fs::write(folder.path().join(file), text).unwrap();
        }
        Crate::read(&folder.path().join("lib.rs")).circles()
    };
    for import in [
        "use crate::{Shared, high::High};",
        "use super::super::high::*;",
        "use crate::Top;",
        "fn f() { vec![crate::high::High]; }",
    ] {
        assert_eq!(circles(import), ["low -> high -> low"], "{import}");
    }
    for other in
        ["use crate::Shared;", "/// [crate::high]\nfn f() {}", "#[cfg(test)] mod t { use crate::Top; }"]
    {
        assert!(circles(other).is_empty(), "{other}");
    }
}
