standalone-engine_node = only Unreal can compute this `{ $class }` node, so a control stands for it
standalone-custom_material = a whole material from a Custom node is not taken apart, so a control stands for its base colour

standalone-unknown_node = only Unreal can compute `{ $name }`, so a control stands for it
standalone-similar_formula = `{ $class }` is computed in the spirit of Unreal's, with other numbers
standalone-shared_samplers = WebGL2 has 16 samplers, so textures with the same stand-in share one picture
standalone-taken_for_normal_map = a texture that feeds a normal is taken for a normal map; to be sure of that in Unreal, give it the sampler type `Normal`
standalone-other_noise = this noise has the character of Unreal's, and another pattern
standalone-stand_in_scene = the scene is a stand-in
standalone-ignored_attribute = `{ $name }` has no effect in the preview
standalone-one_slab = Substrate is drawn as one slab with a coat
standalone-offset_from_texture = a texture moves the vertices, so without its real image the mesh may be torn or out of view
standalone-skin_profile = a subsurface profile is an asset, so the preview scatters light as skin does
standalone-other_shading_model = the shading model `{ $model }` is drawn as `DefaultLit`
standalone-other_domain = the domain `{ $domain }` is drawn as a surface

standalone-about_unknown = The preview cannot compute this value, so it is yours to set.
standalone-about_offset = The preview cannot compute these UVs, so it adds this to the mesh's.
standalone-about_tiles = The columns and rows of the sheet, as the emitter's Sub Image Size has them.
standalone-about_frame = The picture of the sheet that the particle shows, from 0. A fraction blends it with the next.
standalone-about_sweep = Lets the particle age with the clock, from birth to death and over again.
standalone-about_lifetime = The seconds that one sweep takes.
standalone-sweep_label = Sweep the age
standalone-lifetime_label = Lifetime

standalone-input_gets_time = the input `{ $name }` gets the time
standalone-input_gets_uvs = the input `{ $name }` gets the UVs
standalone-input_gets_normal = the input `{ $name }` gets the normal
standalone-input_gets_camera = the input `{ $name }` gets the camera vector
standalone-input_gets_sun = the input `{ $name }` gets the direction of the sun
standalone-input_gets_position = the input `{ $name }` gets the world position
