//! `split-wasm MODULE.wasm PART.wasm=GATE,GATE... ...` moves code out of a module, into parts that load one after
//! another. Binaryen's `wasm-split` does the like, but its npm package lacks that command.
//!
//! A gate is an export, or the end of a function's path. A part takes its gates, and all that no earlier code reaches
//! without passing one. So earlier code runs without it, for as long as it calls none of those gates.
//!
//! What is called through a pointer has no caller to go by, and stays in the module. But `PATH::*` names as gates all such
//! functions under that path.
//!
//! A part imports from `""` what the module and the parts before it export, and enters its gates in the function table.

use std::{
    collections::{BTreeSet, HashMap},
    fs,
};

use anyhow::{Context, Result, ensure};
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind, GlobalKind,
    ImportKind, ImportedFunction, Module, TableId, ir,
};

/// Functions go by their place in the module, which each reading of it agrees on.
struct Plan {
    /// The part of each function. The module itself is part 0.
    parts: Vec<Option<usize>>,
    gates: Vec<usize>,
    /// The functions that a later part calls.
    shared: BTreeSet<usize>,
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1);
    let mut files = vec![arguments.next().context("no module is named")?];
    let bytes = fs::read(&files[0])?;
    let whole = Module::from_buffer(&bytes)?;
    let mut gates = Vec::new();
    for argument in arguments {
        let (file, names) = argument.rsplit_once('=').context("a part is `FILE=GATE,GATE...`")?;
        files.push(file.into());
        gates.push(names.split(',').map(|name| find(&whole, name)).collect::<Result<Vec<_>>>()?.concat());
    }
    let plan = plan(&whole, &gates);
    for (part, file) in files.iter().enumerate() {
        let mut module = Module::from_buffer(&bytes)?;
        cut(&mut module, &plan, part)?;
        walrus::passes::gc::run(&mut module);
        module.emit_wasm_file(file)?;
    }
    Ok(())
}

fn find(module: &Module, gate: &str) -> Result<Vec<FunctionId>> {
    let path_of = |function| {
        let name = module.funcs.get(function).name.as_deref().unwrap_or_default();
        name.rsplit_once("::h").map_or(name, |(path, _hash)| path)
    };
    let found: Vec<_> = match (module.exports.get_func(gate), gate.strip_suffix('*')) {
        (Ok(exported), _) => vec![exported],
        (_, Some(start)) => pointed_at(module).filter(|&it| path_of(it).starts_with(start)).collect(),
        (_, None) => module.funcs.iter().map(|it| it.id()).filter(|&it| path_of(it).ends_with(gate)).collect(),
    };
    ensure!(!found.is_empty(), "no function `{gate}`: was it renamed, or does it lack `#[inline(never)]`?");
    Ok(found)
}

fn pointed_at(module: &Module) -> impl Iterator<Item = FunctionId> {
    module.elements.iter().flat_map(|element| match &element.items {
        ElementItems::Functions(functions) => functions.clone(),
        ElementItems::Expressions(..) => Vec::new(),
    })
}

/// `gates` has those of each part after the first.
fn plan(module: &Module, gates: &[Vec<FunctionId>]) -> Plan {
    let mut owners = HashMap::new();
    for (part, gates) in (1..).zip(gates) {
        owners.extend(gates.iter().map(|&gate| (gate, part)));
    }
    let mut shared = BTreeSet::new();
    for (part, mut unread) in [entrances(module)].into_iter().chain(gates.iter().cloned()).enumerate() {
        unread.retain(|&function| *owners.entry(function).or_insert(part) == part);
        while let Some(function) = unread.pop() {
            for callee in callees(module, function) {
                let owner = *owners.entry(callee).or_insert_with(|| {
                    unread.push(callee);
                    part
                });
                if owner < part {
                    shared.insert(callee.index());
                }
            }
        }
    }
    let parts = module.funcs.iter().map(|function| owners.get(&function.id()).copied()).collect();
    Plan { parts, gates: gates.iter().flatten().map(|gate| gate.index()).collect(), shared }
}

/// What can be called with no call to show for it, and the imports, which only the module itself is given.
fn entrances(module: &Module) -> Vec<FunctionId> {
    let mut functions = Vec::from_iter(module.start);
    for export in module.exports.iter() {
        if let ExportItem::Function(function) = export.item {
            functions.push(function);
        }
    }
    functions.extend(pointed_at(module));
    functions.extend(module.funcs.iter().filter(|it| matches!(it.kind, FunctionKind::Import(_))).map(|it| it.id()));
    functions
}

fn callees(module: &Module, function: FunctionId) -> Vec<FunctionId> {
    struct Calls(Vec<FunctionId>);
    impl ir::Visitor<'_> for Calls {
        fn visit_function_id(&mut self, callee: &FunctionId) {
            self.0.push(*callee);
        }
    }
    let mut calls = Calls(Vec::new());
    if let FunctionKind::Local(local) = &module.funcs.get(function).kind {
        ir::dfs_in_order(&mut calls, local, local.entry_block());
    }
    calls.0
}

/// Makes one part of the whole module, but for what is then unused.
fn cut(module: &mut Module, plan: &Plan, part: usize) -> Result<()> {
    let table = module.tables.main_function_table()?.context("the module has no function table")?;
    let slots = module.tables.get_mut(table);
    let first_slot = slots.initial as i32;
    slots.initial += plan.gates.len() as u64;
    slots.maximum = Some(slots.initial);
    if part == 0 {
        export_state(module);
    } else {
        import_state(module)?;
    }

    for function in Vec::from_iter(module.funcs.iter().map(|it| it.id())) {
        let Some(owner) = plan.parts[function.index()] else { continue };
        let name = function.index().to_string();
        let slot = plan.gates.iter().position(|&gate| gate == function.index()).map(|at| first_slot + at as i32);
        if owner < part {
            let import = module.imports.add("", &name, ImportKind::Function(function));
            let function = module.funcs.get_mut(function);
            function.kind = FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
        } else if owner == part {
            if plan.shared.contains(&function.index()) {
                module.exports.add(&name, function);
            }
            if let Some(slot) = slot {
                let place = ElementKind::Active { table, offset: ConstExpr::Value(ir::Value::I32(slot)) };
                let element = module.elements.add(place, ElementItems::Functions(vec![function]));
                module.tables.get_mut(table).elem_segments.insert(element);
            }
        } else if let Some(slot) = slot {
            forward(module, function, table, slot);
        }
    }
    Ok(())
}

/// The name under which a memory, a table or a global crosses.
fn state_name(kind: &str, index: usize) -> String {
    format!("{kind}{index}")
}

fn export_state(module: &mut Module) {
    for memory in module.memories.iter() {
        module.exports.add(&state_name("memory", memory.id().index()), memory.id());
    }
    for table in module.tables.iter() {
        module.exports.add(&state_name("table", table.id().index()), table.id());
    }
    for global in module.globals.iter() {
        module.exports.add(&state_name("global", global.id().index()), global.id());
    }
}

/// Also drops what the module itself has already set up.
fn import_state(module: &mut Module) -> Result<()> {
    let imports_only_functions = module.imports.iter().all(|it| matches!(it.kind, ImportKind::Function(_)));
    ensure!(imports_only_functions, "the module imports more than functions");
    module.start = None;
    module.imports = Default::default();
    module.exports = Default::default();
    module.data = Default::default();
    module.elements = Default::default();
    for memory in module.memories.iter_mut() {
        memory.data_segments.clear();
        memory.import = Some(module.imports.add("", &state_name("memory", memory.id().index()), memory.id()));
    }
    for table in module.tables.iter_mut() {
        table.elem_segments.clear();
        table.import = Some(module.imports.add("", &state_name("table", table.id().index()), table.id()));
    }
    for global in Vec::from_iter(module.globals.iter().map(|it| it.id())) {
        let import = module.imports.add("", &state_name("global", global.index()), global);
        module.globals.get_mut(global).kind = GlobalKind::Import(import);
    }
    Ok(())
}

/// Replaces a gate by a call of its slot, which traps until its part has filled it.
fn forward(module: &mut Module, gate: FunctionId, table: TableId, slot: i32) {
    let ty = module.funcs.get(gate).ty();
    let signature = module.types.get(ty).clone();
    let arguments: Vec<_> = signature.params().iter().map(|&ty| module.locals.add(ty)).collect();
    let mut builder = FunctionBuilder::new(&mut module.types, signature.params(), signature.results());
    let mut body = builder.func_body();
    for &argument in &arguments {
        body.local_get(argument);
    }
    body.i32_const(slot).call_indirect(ty, table);
    module.funcs.get_mut(gate).kind = FunctionKind::Local(builder.local_func(arguments));
}
