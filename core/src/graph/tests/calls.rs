use super::*;

#[test]
fn helpers_are_inlined_with_their_outputs_copied_back() {
    let helpers = "void Split(float x, out float low, inout float high) { low = floor(x); if (S) return; high = x; }";
    let body = "float low; float high = b; Split(a, low, high); return low + high;";
    assert_eq!(returned_with(helpers, "float", body), "Add(Floor(a), StaticSwitch(b, a, S))");
    let only_writes = "void Fill(inout float x) { x = a; }";
    assert_eq!(returned_with(only_writes, "float", "float x; Fill(x); return x;"), "a");
}

#[test]
fn defaults_are_evaluated_in_the_callee() {
    let helpers = "float Width(float low = high - 1, float high = low + 2) { return high * low; }";
    assert_eq!(returned_with(helpers, "float", "return Width(high = a);"), "Multiply(a, Subtract(a, 1))");
    assert_eq!(errors(&source(&format!("{helpers} export float F() {{ return Width(); }}"))), ["DSH6224 low"]);
}

#[test]
fn inlining_stops_at_recursion_and_past_32_calls() {
    let circle =
        "float A(float x) { return B(x); } float B(float x) { return A(x); } export float F() { return A(1); }";
    assert_eq!(errors(&source(circle)), ["DSH6220 A(x)"]);
    let nest = |depth: usize| {
        let helpers: String =
            (1..depth).map(|k| format!("float H{k}(float x) {{ return H{}(x); }}\n", k - 1)).collect();
        errors(&source(&format!(
            "float H0(float x) {{ return x; }}\n{helpers}export float F() {{ return H{}(a); }}",
            depth - 1
        )))
    };
    assert_eq!(nest(32), [""; 0]);
    assert_eq!(nest(33), ["DSH6221 H0(x)"]);
}

#[test]
fn a_custom_function_is_one_node_for_each_distinct_call() {
    let custom =
        "/// @custom\nvoid Two(float x, out float first, out float2 second) { first = x * UE.Time(); second = x; }";
    let body =
        "float f; float2 s; float g; float2 t; Two(1, f, s); Two(x = 1.0, first = g, second = t); return f + t.x;";
    assert_eq!(returned_with(custom, "float", body), "Add(Two(1, Time()).first, MaskR(Two(1, Time()).second))");
    assert_eq!(count(&source(&format!("{custom} export float F() {{ {body} }}")), "Custom"), 1);
}

#[test]
fn the_graph_decides_which_nodes_are_used() {
    let function = |name| format!("/// @custom\nfloat {name}(float x) {{ return x; }}\n");
    let functions = ["Read", "Dropped", "Uncalled"].map(function).concat();
    let body = r#"float unread = Dropped(a);
        return round(Read(a)) + UE.Custom(Code = "return k.x;", Description = "Here", OutputType = Float1, k = u);"#;
    let compilation = valid(&source(&format!("{functions} export float F() {{ {body} }}")));
    let nodes: Vec<_> = compilation.nodes.iter().map(|node| (&*node.function, node.used)).collect();
    assert_eq!(nodes, [("Read", true), ("Dropped", false), ("Uncalled", false), ("round", true), ("Here", true)]);
    let here = &compilation.nodes[4];
    assert_eq!((&*here.code, &*here.inputs[0].ty, &*here.outputs[0].ty), ("return k.x;", "float3", "float"));
}

#[test]
fn a_node_written_in_place_is_checked_even_where_the_preview_does_not_reach_it() {
    let compilation = valid(&material(r#"m.BaseColor = S ? UE.Custom(Code = "return typo;") : u;"#));
    let warnings: Vec<_> = compilation.diagnostics.iter().filter(|it| it.severity == Severity::Warning).collect();
    assert!(matches!(warnings[..], [warning] if warning.message.contains("`typo`")), "{warnings:#?}");
}

#[test]
fn an_export_has_pins_and_is_called_as_an_asset() {
    let scale = "export float Scale(float x, float by = 2, out float rest) { rest = frac(x); return x * by; }";
    assert_eq!(results(&source(scale)), "Result = Multiply(x, by); rest = Frac(x)");
    let body = "float rest; float whole = Scale(a, rest = rest); return whole + rest;";
    assert_eq!(returned_with(scale, "float", body), "Add(Scale(a).Result, Scale(a).rest)");
    assert_eq!(count(&source("export float F(float unread) { return 1; }"), "FunctionInput"), 1);
    assert_eq!(results(&source("/// @custom\nexport float F(float x) { return x; }")), "Result = F(x)");
    assert_eq!(errors(&source("export float F(SamplerState s) { return 1; }")), ["DSH4364 s"]);
}

#[test]
fn node_ids_are_unique_across_graphs_and_inputs_come_first() {
    let compilation = valid(&source("export float F(float x) { return x + a; } export float G() { return F(b); }"));
    for (id, node) in (0..).zip(compilation.graphs.iter().flat_map(|graph| &graph.nodes)) {
        assert!(node.id == id && node.inputs.iter().all(|input| input.node < id), "{node:?}");
    }
}

#[test]
fn an_instance_is_its_parents_graph_with_other_defaults() {
    let parent = "uniform float Gain = 1; uniform float Spare;\n/// @custom\nfloat Twice(float x) { return x * 2; }
        export void M_Base(inout material m) { m.Opacity = Twice(Gain); }";
    let instance = |name: &str| {
        let text = format!("#pragma instance(Parent = \"M_Base\")\nuniform float {name} = 3;");
        project(&[("MI_Bright.dsi", &text), ("M_Base.dss", parent), ("Other.dss", "")])
    };
    let compilation = valid(&instance("Gain"));
    let graph = &compilation.graphs[0];
    assert_eq!((&*graph.name, &*graph.kind, &*graph.parameters[0].default), ("MI_Bright", "instance", &[3.0][..]));
    assert_eq!(compilation.files, ["MI_Bright.dsi", "M_Base.dss"]);
    assert_eq!(compilation.nodes[0].function, "Twice");
    assert_eq!(errors(&instance("Spare")), ["DSH7258 Spare"]);
}

#[test]
fn a_disabled_error_is_reported_when_nothing_can_be_built_without_it() {
    let project = source("#pragma disable_error(DSH4200)\nexport float F() { return Missing; }");
    assert_eq!(errors(&project), ["DSH4200 Missing"]);
}

#[test]
fn an_output_that_is_not_written_yet_reads_as_zero() {
    assert_eq!(
        results(&source("export void F(out float x, out float y) { x += a; y = y + b; }")),
        "x = Add(0, a); y = Add(0, b)"
    );
    assert_eq!(errors(&source("export void F(out float x) { float y; x = y; }")), ["DSH4376 y"]);
}
