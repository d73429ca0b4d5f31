kz_add_library(kz_studio_watch WIDGETS JOIN map model panels projector timeline trial wire
    LINKS kz_animation kz_balance kz_record kz_studio_hosting kz_studio_map kz_studio_plot)
