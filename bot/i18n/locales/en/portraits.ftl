portrait = Portrait
portrait-of = Portrait of { $name }
portrait-picture = Picture
portrait-hint = PNG, JPEG, WebP or GIF, up to { $limit } MiB. The bot keeps a small copy.
portrait-remove = Remove the portrait

error-portrait-bytes = A portrait can be { $limit } MiB at most. Upload a smaller copy, or a screenshot of it.
error-portrait-pixels = That picture has over { $limit } megapixels. Upload a smaller copy, or a screenshot of it.
error-portrait-unreadable = That file is not a PNG, JPEG, WebP or GIF picture, or it is damaged. A screenshot of it will work.
error-portrait-download = Discord did not hand over that picture. Upload it again.
