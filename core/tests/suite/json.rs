use dreamshader::{Compilation, Project, compile};

#[test]
fn numbers_that_json_cannot_hold_become_the_nearest_that_it_can() {
    let largest = f64::from(f32::MAX);
    let through_json = |path, text| {
        let json = serde_json::to_string(&compile(&Project::single(path, text))).unwrap();
        serde_json::from_str::<Compilation>(&json).unwrap()
    };

    let text =
        "/// @slider 0 1e300\nuniform float Far = 1e999;\nexport void M(inout material m) { m.Roughness = Far; }";
    let parameter = &through_json("M.dss", text).graphs[0].parameters[0];
    assert_eq!((&*parameter.default, parameter.range), (&[largest][..], Some([0.0, largest])));

    let text = "float3 Odd = float3(-1.#INF, sqrt(-1.0), 2); float4 PS() : COLOR { return Odd.xyzz; }";
    let uniforms = through_json("E.fx", text).programs.remove(0).uniforms;
    assert_eq!(uniforms.iter().find(|uniform| uniform.name == "Odd").unwrap().initial, [-largest, 0.0, 2.0]);
}
