kz_add_library(kz_studio_balance WIDGETS JOIN exact matches measured plots search LINKS kz_balance kz_studio_map kz_studio_plot)
