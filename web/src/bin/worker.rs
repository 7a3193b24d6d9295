fn main() {
    dreamshader_web::start_worker();
}
