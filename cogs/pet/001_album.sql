-- Every postcard that has been opened. There is one outing a day, so the day names the copy.
CREATE TABLE pet_postcards (
    user_id BIGINT NOT NULL,
    day BIGINT NOT NULL,
    card TEXT NOT NULL,
    name TEXT NOT NULL,
    species TEXT NOT NULL,
    stage TEXT NOT NULL,
    form TEXT NOT NULL,
    hat TEXT NOT NULL,
    PRIMARY KEY (user_id, day)
);

-- Every form that has been raised, and how it looked at its best. Species are read from the memorial.
CREATE TABLE pet_forms (
    user_id BIGINT NOT NULL,
    species TEXT NOT NULL,
    form TEXT NOT NULL,
    look TEXT NOT NULL,
    PRIMARY KEY (user_id, species, form)
);
