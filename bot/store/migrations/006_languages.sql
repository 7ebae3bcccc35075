-- The language of a server's shared messages. With none, each is in that of whoever opened it.
ALTER TABLE servers ADD COLUMN language TEXT;
