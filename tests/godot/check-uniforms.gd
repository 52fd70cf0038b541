# Loads the materials under res://export, and fails unless each sets just its shader's uniforms,
# with their types, and has a lossless texture with mipmaps.
extends SceneTree


func find_faults(path: String) -> PackedStringArray:
	var faults := PackedStringArray()
	var material: ShaderMaterial = load(path)
	var uniforms := material.shader.get_shader_uniform_list()
	if FileAccess.get_file_as_string(path).count("shader_parameter/") != uniforms.size():
		faults.append("it does not set just the shader's uniforms")
	for uniform: Dictionary in uniforms:
		if typeof(material.get_shader_parameter(uniform.name)) != uniform.type:
			faults.append("%s has the wrong type" % uniform.name)

	var texture: Texture2D = material.get_shader_parameter("albedo_tex")
	var image := texture.get_image()
	if image.is_compressed() or not image.has_mipmaps():
		faults.append("the texture is compressed, or has no mipmaps")
	var source := Image.new()
	source.load_png_from_buffer(FileAccess.get_file_as_bytes(texture.resource_path))
	image.clear_mipmaps()
	image.convert(source.get_format())
	if image.get_data() != source.get_data():
		faults.append("the texture's pixels have changed")
	return faults


func _initialize() -> void:
	var failed := false
	for shader in DirAccess.get_files_at("res://shaders"):
		if shader.get_extension() != "gdshader":
			continue
		var name := shader.get_basename()
		var faults := find_faults("res://export/%s.tres" % name)
		print("%s: %s" % [name, "sound" if faults.is_empty() else ", ".join(faults)])
		failed = failed or not faults.is_empty()
	quit(int(failed))
