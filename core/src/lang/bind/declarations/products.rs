//! The assets that a file builds, and its pragmas.

use alloc::vec::Vec;
use hashbrown::HashMap;

use super::tags::tagged;
use crate::{
    lang::{
        ast::{self, FunctionKind, Item, Pragma, PragmaKind, Setting, TagKind},
        bind::{Binder, causes, names::Symbol, phrases},
        bound::{self, Direction, FunctionId, Product, ProductKind, RegionId, Settings, Type},
        destination::{asset_path, block_path},
    },
    source::{FileId, Language, Span, path},
};

/// The comment boxes that are open at file scope, in each file.
#[derive(Debug, Default)]
pub struct FileRegions(HashMap<FileId, Vec<(RegionId, Span)>>);

impl FileRegions {
    pub fn around(&self, span: Span) -> Option<RegionId> {
        self.0.get(&span.file)?.last().map(|&(region, _)| region)
    }
}

impl Binder<'_> {
    pub fn pragma(&mut self, Pragma { kind, span }: &Pragma, regions: &mut FileRegions) {
        match kind {
            PragmaKind::Material(_) => {}
            PragmaKind::Instance(_) if self.ast.language == Language::Instance => {}
            PragmaKind::Instance(_) => self.report(causes::instance_pragma_elsewhere(*span)),
            PragmaKind::Layout(settings) => settings.iter().for_each(|setting| self.check_layout(setting)),
            PragmaKind::Region(line) => drop(self.region_line(line, *span, regions.0.entry(span.file).or_default())),
        }
    }

    fn check_layout(&mut self, Setting { key, value }: &Setting) {
        let is_number = ["X", "Y", "W", "H", "Width", "Height"].iter().any(|name| key.text.eq_ignore_ascii_case(name));
        if is_number && value.text.parse::<i32>().is_err() {
            self.report(causes::layout_not_whole(value.span, &key.text));
        }
    }

    /// Gives the region that the line opens.
    pub fn region_line(
        &mut self,
        line: &ast::Region,
        span: Span,
        open: &mut Vec<(RegionId, Span)>,
    ) -> Option<RegionId> {
        let ast::Region::Start { title } = line else {
            if open.pop().is_none() {
                self.report(causes::no_open_region(span));
            }
            return None;
        };
        let id = RegionId(self.program.regions.len() as u32);
        self.program
            .regions
            .push(bound::Region { title: title.into(), parent: open.last().map(|&(parent, _)| parent) });
        open.push((id, span));
        Some(id)
    }

    pub fn check_regions_closed(&mut self, open: &[(RegionId, Span)]) {
        self.findings.extend(open.iter().map(|&(_, span)| causes::unclosed_region(span)));
    }

    pub fn close_file_regions(&mut self, regions: FileRegions) {
        let mut open: Vec<_> = regions.0.into_values().flatten().collect();
        open.sort_unstable();
        self.check_regions_closed(&open);
    }

    /// What a function builds, once its signature has been checked against that.
    pub(super) fn product_kind(&mut self, id: FunctionId, declaration: &ast::Function) -> Option<ProductKind> {
        let name = &declaration.name;
        let function = &self.program[id];
        let shape: Vec<_> = function
            .parameters
            .iter()
            .zip(&function.variables)
            .map(|(it, variable)| (it.direction, variable.ty))
            .collect();
        let is_void = function.result == Type::Void;
        let is_entry = is_void && shape == [(Direction::InOut, Type::Material)];
        let is_blend = matches!(&shape[..], [inputs @ .., (Direction::InOut, Type::Material)]
            if is_void && inputs.iter().all(|it| it.0 == Direction::In) && inputs.iter().any(|it| it.1 == Type::Material));
        let kind =
            match (declaration.kind, declaration.tags.get(TagKind::Layer), declaration.tags.get(TagKind::LayerBlend)) {
                (_, Some(_), Some(blend)) => {
                    self.report(causes::layer_and_blend(blend.key.span));
                    return None;
                }
                (FunctionKind::ShaderLayer, ..) | (FunctionKind::Export, Some(_), _) => ProductKind::Layer,
                (FunctionKind::ShaderLayerBlend, ..) | (FunctionKind::Export, _, Some(_)) => ProductKind::LayerBlend,
                (_, Some(_), _) | (_, _, Some(_)) => {
                    self.report(causes::layer_not_exported(name.span, &name.text));
                    return None;
                }
                (FunctionKind::Shader | FunctionKind::Export, ..) if is_entry => ProductKind::Material,
                (FunctionKind::ShaderFunction | FunctionKind::Export, ..) => ProductKind::Function,
                _ => return None,
            };
        let is_block = declaration.block.is_some();
        let lacks_material = is_block && !shape.contains(&(Direction::InOut, Type::Material));
        let finding = match kind {
            _ if shape.iter().any(|it| it.1 == Type::Error) => return Some(kind),
            ProductKind::Function if is_void && shape.iter().all(|it| it.0 == Direction::In) => {
                causes::function_without_output(name.span, &name.text)
            }
            _ if lacks_material => return Some(kind),
            ProductKind::Layer if !is_entry => causes::layer_signature(name.span),
            ProductKind::LayerBlend if !is_blend => causes::blend_signature(name.span),
            _ => return Some(kind),
        };
        self.report(finding);
        Some(kind)
    }

    pub fn declare_products(&mut self) {
        let pragmas = self.ast.items.iter().filter_map(|item| match item {
            Item::Pragma(Pragma { kind: PragmaKind::Material(settings), span }) => Some((settings, *span)),
            _ => None,
        });
        let is_entry = |index: &usize| self.signatures[*index].product == Some(ProductKind::Material);
        let is_own = |index: &usize| self.signatures[*index].declaration.name.span.file == self.ast.entry;
        let own: Vec<_> = (0..self.signatures.len()).filter(is_own).collect();
        let entry = own.iter().copied().find(is_entry);
        if let Some((_, span)) =
            pragmas.clone().next().filter(|_| entry.is_none() && self.ast.language != Language::Header)
        {
            self.report(causes::pragma_without_material(span));
        }
        if let Some(entry) = entry {
            self.check_included_exports(entry);
        }
        let written: Vec<_> = pragmas.flat_map(|(settings, _)| settings).collect();
        self.check_repeated_keys(&written, causes::REPEATED_SETTING);
        let mut settings = Settings::default();
        self.apply_settings(&written, &mut settings);
        for index in own {
            let Some(kind) = self.signatures[index].product else { continue };
            let declaration = self.signatures[index].declaration;
            match entry.filter(|&entry| entry != index && declaration.block.is_none()) {
                Some(entry) => self.beside_entry(declaration, kind, entry),
                None => self.add_product(FunctionId(index as u32), declaration, kind, &settings),
            }
        }
    }

    /// What an included `.dss` exports counts as an export of the file that includes it.
    fn check_included_exports(&mut self, entry: usize) {
        let material = &self.program.functions[entry];
        for signature in self.signatures.iter().filter(|signature| signature.product.is_some()) {
            let name = &signature.declaration.name;
            if name.span.file != self.ast.entry {
                let finding = causes::export_included(name.span, &material.name, &name.text);
                finding.label(material.span, phrases::material_is_here()).add_to(&mut self.findings);
            }
        }
    }

    fn beside_entry(&mut self, declaration: &ast::Function, kind: ProductKind, entry: usize) {
        let name = &declaration.name;
        let entry = &self.program.functions[entry];
        let finding = if kind == ProductKind::Material {
            causes::second_material(name.span, &entry.name)
        } else {
            causes::export_beside_material(name.span, &entry.name, &name.text)
        };
        self.report(finding.label(entry.span, phrases::material_is_here()));
    }

    fn add_product(
        &mut self,
        function: FunctionId,
        declaration: &ast::Function,
        kind: ProductKind,
        pragmas: &Settings,
    ) {
        let mut settings = if kind == ProductKind::Material { pragmas.clone() } else { Settings::default() };
        let source = &*self.sources[self.ast.entry].path.clone();
        let path = match &declaration.block {
            Some(block) => {
                self.apply_settings(&block.settings.iter().collect::<Vec<_>>(), &mut settings);
                block_path(source, block.root.as_ref().map_or("", |root| &root.text), &block.name.text)
            }
            None => {
                let name = tagged(&declaration.tags, TagKind::Name).unwrap_or(&declaration.name.text);
                asset_path(source, name)
            }
        };
        if self.file.get(&declaration.name.text).is_none() && declaration.kind == FunctionKind::Shader {
            self.declare_symbol(&declaration.name, Symbol::Function(function));
        }
        self.program.products.push(Product { kind, name: path::file_name(&path).into(), path, function, settings });
    }
}
